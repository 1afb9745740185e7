"""Wordle and Jotto as they look in a terminal. Colour is never the only sign of anything."""

from collections.abc import Iterable, Mapping, Sequence

from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from anadrome.cli.output import console, drawn
from anadrome.guessing import Game, Hint, Opener, Review, Strategy, Turn, TurnReview
from anadrome.guessing.appraisal import merit
from anadrome.lexicon import Word
from anadrome.runtime.errors import count
from anadrome.runtime.markup import some_of
from anadrome.runtime.progress import log

_TILES = {"G": "bold black on green3", "Y": "bold black on gold1", "B": "bold grey93 on grey35"}
_KEYS = {"G": "bold green3", "Y": "bold gold3"}
_LISTED = 60  # candidates worth reading through
_BAR, _LONGEST_BAR = 24, 40  # characters, in a hint and in a strategy's chart


def turn_line(turn: Turn) -> Text:
    if isinstance(turn.reply, int):
        return Text.assemble((turn.guess, "bold"), "  ", count(turn.reply, "jot"))
    pairs = zip(turn.guess, turn.reply, strict=True)
    tiles = [(f" {letter} ", _TILES[colour]) for letter, colour in pairs]
    return Text.assemble(*tiles, "  ", (turn.reply, "dim"))


def show_turns(turns: Iterable[Turn]) -> None:
    for number, turn in enumerate(turns, 1):
        console().print(Text.assemble((f"{number:>3}  ", "dim"), turn_line(turn)))


def show_alphabet(game: Game, marks: Mapping[str, str]) -> None:
    """The letters that no reply has plainly ruled out, as on Wordle's keyboard."""
    keys = {letter: Text(letter) for letter in game.language.alphabet}
    for letter, mark in marks.items():
        keys[letter] = Text(drawn("·", "."), "dim") if mark == "B" else Text(letter, _KEYS[mark])
    console().print(Text("     ") + Text(" ").join(keys.values()))


def warn_of_unlisted(game: Game, guesses: Iterable[Word]) -> None:
    for guess in dict.fromkeys(guesses):
        if guess not in game.guesses:
            log.warning("%s is not on the list of allowed guesses. Taking it as typed.", guess)


def show_hint(game: Game, turns: Sequence[Turn], hint: Hint) -> None:
    out = console()
    if hint.solved:
        out.print(f"Solved: the secret is {hint.candidates[0]}.")
        return
    if hint.widened:
        usual = "likely word" if game.likely else "listed answer"
        out.print(f"No {usual} fits, so these are other allowed words.", style="yellow")
    likely = hint.chances is not None and not hint.widened
    order = f", {'likeliest' if likely else 'commonest'} first" if hint.remaining > 1 else ""
    out.print(
        f"{count(hint.remaining, 'likely word' if likely else 'word')} left{order}:", style="bold"
    )
    words = hint.candidates
    if likely and hint.chances and hint.remaining > 1:
        words = tuple(map(_with_chance, words, hint.chances.values()))
    out.print(
        Padding(_some_of(words, _LISTED // 2 if likely else _LISTED), (0, 0, 0, 2), expand=False)
    )
    if hint.unlisted and turns:
        heading = "Unlikely words" if likely else "Unlisted words"
        out.print(f"{heading} that also fit: {some_of(hint.unlisted, 6)}", style="dim")
    out.print()
    out.print(_guess_table(hint))
    out.print("\nExpected and worst count guesses from now, this one included.", style="dim")
    if hint.guesses[0].chance < 1 and game.limit:
        chance = min(hint.guesses[0].chance, 0.999)  # a risk must not round to 100%
        left = max(0, game.limit - len(turns))
        odds = f"With {count(left, 'guess')} to go, the chance of a win is {chance:.1%}."
        out.print(odds if left else f"All {game.limit} guesses are used: this is for playing on.")


def _some_of(words: Sequence[str], most: int) -> str:
    """All the words, or the first few if there are over `most`."""
    return some_of(words, most if len(words) <= most else 20)


def _with_chance(word: Word, chance: float) -> str:
    return f"{word}({100 * chance:.2g}%)" if chance < 0.995 else f"{word}(>99%)"


def _guess_table(hint: Hint) -> Table:
    figures = [Column(title, justify="right") for title in ("Expected", "Worst")]
    bits = f"Bits, of {hint.most_bits:.2f} possible"
    table = Table("Guess", bits, *figures, "", box=None, pad_edge=False)
    for guess in dict.fromkeys(filter(None, [*hint.guesses, hint.everyday])):
        labels = ["could win"] * guess.candidate + ["best everyday"] * (guess == hint.everyday)
        table.add_row(
            Text(guess.word, "bold"),
            Text.assemble(f"{guess.bits:.2f} ", _bar(guess.bits, hint.most_bits)),
            f"{guess.expected:.3f}",
            str(guess.worst),
            Text(", ".join(labels), "green"),
        )
    return table


def _bar(amount: float, most: float) -> Text:
    filled = round(_BAR * amount / most) if most else 0
    full, empty = drawn("━", "#"), drawn("─", "-")
    return Text.assemble((full * filled, "cyan"), (empty * (_BAR - filled), "dim"))


def show_review(verdict: Review) -> None:
    out = console()
    if verdict.widened:
        out.print(f"{verdict.secret} is not a listed answer, so words as common count too.\n")
    for number, turn in enumerate(verdict.turns, 1):
        line = turn_line(Turn(turn.guess, turn.reply))
        out.print(Text.assemble((f"{number:>3}  ", "dim"), line, "   ", _progress(turn)))
        out.print(Padding(_beside_the_best(turn), (0, 0, 0, 5), expand=False))
        out.print(Padding(turn.remark, (0, 0, 1, 5), expand=False))
    out.print(f"Skill {verdict.skill}, luck {verdict.luck}. {verdict.summary}", style="bold")
    out.print("Skill is 100 for the best guesses. Luck is 50 for average replies.", style="dim")


def _progress(turn: TurnReview) -> str:
    after = f"{len(turn.left):,}" if turn.left else "solved"
    change = f"{count(turn.before, 'word')} {drawn('→', '->')} {after}"
    return f"{change}   skill {turn.skill}   luck {turn.luck}"


def _beside_the_best(turn: TurnReview) -> Table:
    table = Table.grid(padding=(0, 2))
    rows = [("Yours", turn.played), ("Best", turn.best)][: 1 + (turn.best != turn.played)]
    if turn.everyday and turn.everyday != turn.best and merit(turn.everyday) < merit(turn.played):
        rows.append(("Everyday", turn.everyday))
    for label, guess in rows:
        figures = f"{guess.bits:.2f} bits", f"{guess.expected:.2f} expected", f"{guess.worst} worst"
        table.add_row(label, guess.word, *figures, style="dim")
    return table


def show_strategy(strategy: Strategy) -> None:
    print(
        f"Opening with {strategy.opener} finds {count(len(strategy.lines), 'answer')} in "
        f"{count(strategy.total, 'guess')}: {strategy.mean:.4f} on average, "
        f"{strategy.worst} at worst."
    )
    print(
        f"By weight, the mean is {strategy.weighted_mean:.4f}.\n" if strategy.weighted_mean else ""
    )
    distribution = strategy.distribution
    block, room = drawn("█", "#"), min(_LONGEST_BAR, console().width - 14)
    for guesses, games in distribution.items():
        length = -(-games * room // max(distribution.values()))  # up, so that one game shows
        print(f"{guesses:>3} {games:>7,}  {block * length}".rstrip())
    print()


def show_ranking(openers: Sequence[Opener], answers: int) -> None:
    weighted = openers[0].weighted_mean is not None
    print(f"{'Rank':>6}  {'Opener':<8}  {'Total':>7}  {'Mean':>7}{'  By weight' * weighted}")
    for place, opener in enumerate(openers, 1):
        figures = "cannot keep to the limit" if opener.proven else "gave up on the limit"
        if opener.total is not None:
            mean = opener.total / answers
            by_weight = f"  {opener.weighted_mean:>9.4f}" if weighted else ""
            figures = f"{opener.total:>7,}  {mean:>7.4f}{by_weight}{'  proven' * opener.proven}"
        print(f"{place:>6,}  {opener.word:<8}  {figures}")
