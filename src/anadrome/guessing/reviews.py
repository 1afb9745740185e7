"""A game, turn by turn: how good each guess was, and how lucky its reply."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import compress
from math import fsum, inf, log2
from statistics import fmean
from time import monotonic

from anadrome.guessing.appraisal import Appraisal, merit
from anadrome.guessing.game import Game, Reply, Turn
from anadrome.guessing.hints import appraise, most_bits, suggest
from anadrome.guessing.notation import check_hard_mode
from anadrome.guessing.position import Position
from anadrome.guessing.shares import read_share
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, LimitError
from anadrome.runtime.markup import display, some_of, table, tag, tiles
from anadrome.runtime.progress import task
from anadrome.runtime.threads import thread_count

_EXCELLENT, _STRONG, _SOUND = 95, 90, 80  # of skill: in Wordle, HOUSE opens with 83 and GEESE 65
_LUCKY, _UNLUCKY = 75, 25


@dataclass(frozen=True)
class Group:
    """The number of candidates that would give a guess this reply."""

    reply: Reply
    size: int


@dataclass(frozen=True)
class TurnReview:
    """One guess, beside the best one. Skill judges the choice, and luck only the reply.

    If the game has weights, all but the counts of words go by weight.

    Attributes:
        guess: The word played.
        reply: What it earned.
        before: The number of candidates before the guess.
        left: The candidates after it, likeliest first. There are none after a win.
        played: The figures for the guess.
        best: The figures for the best guess found, which is `played` if none is better.
        best_reply: What that guess would have earned.
        split: The groups into which `played` splits the candidates, largest first.
        best_split: The same for `best`.
        most_bits: The most that any guess could have told.
        gained: The bits that this reply did tell.
        skill: 100 for the best guess, less a point for each hundredth of a guess that the choice
            costs on average. A guess that can tell nothing costs a whole one, and scores 0.
        luck: The percentage of candidates that would have left more words, counting ties as
            half. It averages 50, whatever the guess.
        remark: A sentence or two for the player.
        everyday: The best guess that is an everyday word, if the game has weights.
    """

    guess: Word
    reply: Reply
    before: int
    left: tuple[Word, ...]
    played: Appraisal
    best: Appraisal
    best_reply: Reply
    split: tuple[Group, ...]
    best_split: tuple[Group, ...]
    most_bits: float
    gained: float
    skill: int
    luck: int
    remark: str
    everyday: Appraisal | None

    def __repr__(self) -> str:
        return f"<TurnReview of {self.guess}:{self.reply}: skill {self.skill}, luck {self.luck}>"


@dataclass(frozen=True)
class Review:
    """A whole game.

    Attributes:
        secret: The word that was sought.
        turns: One for each guess, in order.
        won: Whether the last guess was the secret, and came within the limit.
        widened: Whether the secret is not a listed answer. Then allowed words that are at least as
            common count as candidates too.
        skill: The mean of the turns' skill. Guessing the one word left is not counted.
        luck: The mean of the turns' luck, for those with more than one word left.
        summary: A sentence or two for the player.
    """

    secret: Word
    turns: tuple[TurnReview, ...]
    won: bool
    widened: bool
    skill: int
    luck: int
    summary: str

    def __repr__(self) -> str:
        guesses = some_of(turn.guess for turn in self.turns)
        return f"<Review of {guesses} for {self.secret}: skill {self.skill}, luck {self.luck}>"

    def _repr_html_(self) -> str:
        rows = [
            (tiles(t.guess, t.reply), len(t.left), t.skill, t.luck, t.best.word, t.remark)
            for t in self.turns
        ]
        verdict = f"Skill {self.skill}, luck {self.luck}. {self.summary}"
        return display(
            table(("Guess", "Left", "Skill", "Luck", "Best", ""), rows), tag("p", verdict)
        )


def review(
    game: Game,
    secret: str | None,
    guesses: Iterable[str],
    *,
    jobs: int | None = None,
    seconds: float = inf,
) -> Review:
    """Judges each guess by what could be known when it was made. Words need not be listed.

    `guesses` may be one string, like `"crane moist"`, or a pasted share with the guesses beside
    its grid. With no `secret`, it is the last guess. The result does not depend on `jobs`.
    Raises `IllegalError` for a guess after the win, or one that hard mode forbids, and
    `LimitError` if some turns are still not reviewed after `seconds`.

    >>> from anadrome.jotto import Jotto
    >>> game = Jotto(answers=["glare", "lager", "smile"])
    >>> [(turn.reply, turn.skill) for turn in review(game, "lager", ["glare", "lager"]).turns]
    [(5, 100), (5, 100)]
    """
    secret, guesses = read_share(game, guesses, secret)
    turns, jobs = _turns(game, secret, guesses), thread_count(jobs)
    listed = secret in game.answers
    position = Position(game) if listed else Position(game)._among(_as_plausible(game, secret))
    reviewed: list[TurnReview] = []
    deadline = inf
    with task("Reviewing", len(turns)) as advance:
        for turn in turns:
            if monotonic() > deadline:
                raise LimitError(f"The review is over its limit of {seconds} s. Give fewer turns.")
            reviewed.append(_review_turn(position, turn, secret, jobs))
            position = position.after(*turn)
            advance(1)
            # The clock starts after the first turn, which may have had to compile.
            deadline = min(deadline, monotonic() + seconds)
    return _conclude(secret, reviewed, game.limit, widened=not listed)


def _as_plausible(game: Game, secret: Word) -> list[Word]:
    """An unlisted secret, the answers, and each allowed word that is as common as the secret."""
    as_common = zipfs(game.guesses, game.language) >= zipfs([secret], game.language)[0]
    return [secret, *game.answers, *compress(game.guesses, as_common.tolist())]


def _conclude(
    secret: Word, turns: Sequence[TurnReview], limit: int | None, widened: bool
) -> Review:
    choices = [turn for turn in turns if turn.before > 1 or turn.left] or turns
    uncertain = [turn for turn in turns if turn.before > 1] or turns
    skill = round(fmean(turn.skill for turn in choices))
    luck = round(fmean(turn.luck for turn in uncertain))
    won = turns[-1].guess == secret and len(turns) <= (limit or inf)
    summary = _summary_of(len(turns), len(turns[-1].left), limit, skill, luck)
    return Review(secret, tuple(turns), won, widened, skill, luck, summary)


def _turns(game: Game, secret: Word, guesses: Iterable[Word]) -> list[Turn]:
    turns: list[Turn] = []
    for guess in guesses:
        if turns and turns[-1].guess == secret:
            raise IllegalError(f"{guess} comes after the winning guess. End with {secret}.")
        check_hard_mode(game, guess, turns)
        turns.append(Turn(guess, game.reply(guess, secret)))
    return turns


def _review_turn(position: Position, turn: Turn, secret: Word, jobs: int) -> TurnReview:
    played = appraise(position, turn.guess, jobs=jobs)
    [suggested], everyday = suggest(position, 1, jobs)
    skill = _skill(played, suggested)
    best = played if skill == 100 else suggested
    before = len(position.candidates)
    left = () if turn.guess == secret else position.after(*turn)._likeliest_first()
    weights = dict(zip(position.candidates, position._weights.tolist(), strict=True))
    luck = _luck(position, weights, turn.guess, left)
    weight_left = fsum(weights[word] for word in left or [secret])
    return TurnReview(
        guess=turn.guess,
        reply=turn.reply,
        before=before,
        left=left,
        played=played,
        best=best,
        best_reply=position.game.reply(best.word, secret),
        split=_split(position, played.word),
        best_split=_split(position, best.word),
        most_bits=most_bits(position),
        gained=log2(fsum(weights.values())) - log2(weight_left or 1e-9),  # a weight may be zero
        skill=skill,
        luck=luck,
        remark=_remark_on(played, best, before, len(left), skill, luck),
        everyday=everyday,
    )


def _skill(played: Appraisal, best: Appraisal) -> int:
    """The cost is in guesses, or in the chance of finishing in time if that is worse."""
    if merit(played)[:2] <= merit(best)[:2]:
        return 100
    risk = 1 - played.chance / best.chance if best.chance else 0
    cost = max(played.expected - best.expected, risk)
    return max(0, min(99, round(100 * (1 - cost))))


def _luck(position: Position, weights: dict[Word, float], guess: Word, left: Sequence[Word]) -> int:
    """The chance that more would have been left than was, with a tie as half, in percent."""
    actual = fsum(weights[word] for word in left)
    outcomes = [(0.0, weights.get(guess, 0))]  # the weight left, and the weight of that outcome
    for part in position.partition(guess).values():
        others = fsum(weights[word] for word in part if word != guess)
        outcomes.append((others, others))
    worse = fsum(weight * ((then > actual) + (then == actual) / 2) for then, weight in outcomes)
    return round(100 * (worse / fsum(weights.values())))


def _split(position: Position, guess: Word) -> tuple[Group, ...]:
    parts = position.partition(guess).items()
    return tuple(sorted((Group(reply, len(part)) for reply, part in parts), key=lambda p: -p.size))


# The sentences of a review praise what went well, and suggest the rest without blame.


def _remark_on(
    played: Appraisal, best: Appraisal, before: int, left: int, skill: int, luck: int
) -> str:
    """A remark on one turn: first on the choice of guess, then on the luck of its reply."""
    if before == 1 and not left:
        return "One word was left, and you found it."
    if before == 1:
        return f"Only {best.word} still fitted, which is not always easy to see."
    if not left and skill < _EXCELLENT:
        return f"It was the one, out of {before:,}. {best.word} would do better on average."
    return f"{_on_choice(played, best, skill)} {_on_fortune(before, left, luck)}".strip()


def _summary_of(guesses: int, left: int, limit: int | None, skill: int, luck: int) -> str:
    """A remark on a whole game, whose secret was found if no words are left."""
    praise = {_EXCELLENT: "Superb", _STRONG: "Strong", _SOUND: "Sound", 0: "There were better"}
    play = f"{praise[max(least for least in praise if skill >= least)]} choices"
    fortune = "kind" if luck >= 60 else "unkind" if luck <= 40 else "fair"
    words = "one word" if left == 1 else f"{left:,} words"
    outcome = f"Narrowed to {words}." if left else f"Solved in {guesses}."
    if not left and guesses > (limit or inf):
        outcome = f"Found in {guesses}, past the limit of {limit}."
    return f"{outcome} {play}, and the replies were {fortune}."


def _on_choice(played: Appraisal, best: Appraisal, skill: int) -> str:
    if skill == 100:
        return "We found nothing better."
    if skill >= _EXCELLENT:
        return f"An excellent choice, within a hair of {best.word}."
    if not played.bits and not played.candidate:
        return f"Earlier replies had already settled this one. {best.word} would tell you more."
    if played.expected <= best.expected:
        return f"A bold try. {best.word} was the surer way to finish in time."
    cost = played.expected - best.expected
    saving = f"{best.word} saves about {cost:.2f} of a guess on average."
    if skill < _SOUND:
        return f"There was more to be had. {saving}"
    return f"A {'strong' if skill >= _STRONG else 'sound'} choice. {saving}"


def _on_fortune(before: int, left: int, luck: int) -> str:
    if not left:
        return f"And it was the one, out of {before:,}."
    if luck >= _LUCKY:
        return "The reply was a lucky one."
    return "The reply was unlucky, through no fault of yours." if luck <= _UNLUCKY else ""
