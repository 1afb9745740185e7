"""Players, which are functions from a position to a guess, and playing one on many secrets."""

from collections.abc import Callable, Iterable

from anadrome.guessing.game import Game, Line, Turn
from anadrome.guessing.notation import parse_guess
from anadrome.guessing.position import WIN_BITS, Measure, Position
from anadrome.guessing.search.effort import Effort, interruptibly
from anadrome.guessing.search.search import EVERY_GUESS, Search
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import IllegalError, InputError, MalformedError
from anadrome.runtime.stopping import stop_flag

Player = Callable[[Position], str]
"""A function that chooses a guess. `greedy`, `lookahead` and `exact` are three."""

_MOST_WASTED = 10  # guesses in a row; a player with fixed openers may waste a few


def greedy(position: Position, measure: Measure | str = Measure.ENTROPY) -> Word:
    """The guess that scores best by `measure`. Ties go to the likeliest, then by the alphabet.

    If the candidates' chances differ, `entropy` adds two bits times a word's chance of winning.
    """
    chances, measure = position.chances, Measure(measure)
    if len(chances) in (1, 2):
        return max(chances, key=chances.__getitem__)
    scores = position.scores(measure)
    bonus = WIN_BITS if measure == Measure.ENTROPY and len({*chances.values()}) > 1 else 0
    return max(scores, key=lambda w: (scores[w] + bonus * chances.get(w, 0), chances.get(w, -1)))


def lookahead(position: Position, width: int = 3, measure: Measure | str = Measure.ENTROPY) -> Word:
    """The guess that ends best, when the `width` best by `measure` are tried at every turn.

    If none of them can find every candidate within the limit, it gives `greedy`'s guess, or on
    the last turn the likeliest candidate.
    """
    if position.left == 1 and position.candidates:
        return max(position.chances, key=position.chances.__getitem__)
    with stop_flag() as stop:
        search = Search(position, width, measure, Effort(stop=stop))
        best = interruptibly(search.best) if len(position.candidates) > 2 else []
    return best[0] if best else greedy(position, measure)


def exact(position: Position) -> Word:
    """`lookahead` that tries every guess, so no player needs fewer guesses on average."""
    position.game._check_rule()
    return lookahead(position, EVERY_GUESS)


def play_out(
    game: Game, player: Player, secrets: Iterable[Word], forfeit: bool = False
) -> tuple[dict[Word, Line], dict[Word, str]]:
    """Each secret's guesses, and what went wrong in each game that the player forfeited."""
    lines: dict[Word, Line] = {}
    forfeits: dict[Word, str] = {}
    sought = set(secrets)
    # Beside each position is the number of guesses in a row that have ruled out no candidate.
    waiting = [(Position(game), 0)]
    while waiting:
        position, wasted = waiting.pop()
        line = tuple(turn.guess for turn in position.turns)
        guess = player(position) if wasted < _MOST_WASTED else ""
        try:
            guess = _checked(guess, position, wasted)
        except InputError as error:
            if not forfeit:
                raise
            for secret in sought.intersection(position.candidates):
                lines[secret], forfeits[secret] = line, str(error)
            continue
        for reply, part in position.partition(guess).items():
            if guess in part and guess in sought:
                lines[guess] = (*line, guess)
            if not sought.isdisjoint(rest := [word for word in part if word != guess]):
                stuck = len(rest) == len(position.candidates)
                following = position._with(rest, Turn(guess, reply))
                waiting.append((following, wasted + 1 if stuck else 0))
    return lines, dict(sorted(forfeits.items()))


def _checked(guess: object, position: Position, wasted: int) -> Word:
    if wasted == _MOST_WASTED:
        raise _no_progress(position, wasted)
    try:
        if not isinstance(guess, str):
            raise MalformedError(f"It returned {type(guess).__name__}, and not a word.")
        return parse_guess(position.game, guess, position.turns)
    except InputError as error:
        raise type(error)(f"The player went wrong at {position}. {error}") from None


def _no_progress(position: Position, wasted: int) -> IllegalError:
    stuck_at = Position(position.game, position.turns[:-wasted])
    return IllegalError(
        f"The player makes no progress at {stuck_at}. Its next {_MOST_WASTED} guesses, from "
        f"{position.turns[-wasted].guess} on, rule out no candidate."
    )
