"""How the Hangman commands show hints, audits and the cracker's games."""

from dataclasses import dataclass

from anadrome.cli.output import console, say
from anadrome.hangman import Audit, Hint, Playthrough, Puzzle
from anadrome.hangman.puzzle import GAP
from anadrome.runtime.errors import count

_MOST_WORDS = 20  # candidates under a hint
_MOST_CHANCES = 10  # candidates with their chances, or unlisted words
_MOST_IN_A_LINE = 8  # candidates beside one of the cracker's guesses
_MOST_HARDEST = 10


def show_reading(puzzle: Puzzle) -> None:
    words = puzzle.pattern.split(GAP)
    say(f"Read as {count(len(words), 'word')}: {' / '.join(words)}", "dim")


def show_hint(hint: Hint, *, weighted: bool = False) -> None:
    say(f"Guess {hint.letter} ({hint.chances[hint.letter]:.0%} chance of a hit).", "bold")
    for pattern, chances in hint.words:
        label, fit = f"{pattern}: " if len(hint.words) > 1 else "", len(chances)
        if not chances:
            say(f"{label}No listed word fits, so this goes by how words are spelled.")
        elif weighted or len({*chances.values()}) > 1:
            shown = [f"{word} {_percent(chance)}" for word, chance in chances.items()]
            heading = count(fit, "known word fits", "known words fit")
            say(f"{label}{heading}: {_first_few(shown, _MOST_CHANCES, ', ')}")
        else:
            say(f"{label}{count(fit, 'word')} left: {_first_few(list(chances), _MOST_WORDS)}")


def show_unlisted(words: list[str]) -> None:
    if words:
        some = _first_few(words, _MOST_CHANCES)
        say(f"Unlisted words that also fit: {some} (--likely counts them)", "dim")


def _first_few(words: list[str], most: int, separator: str = " ") -> str:
    return separator.join(words[:most]) + (" …" if len(words) > most else "")


def _percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def game_json(game: Playthrough) -> dict[str, object]:
    return {"word": game.word, "won": game.won, "misses": game.misses, "guesses": game.guesses}


def show_audit(audit: Audit, lives: int) -> None:
    from rich.table import Column, Table  # slow to import, and the cracker needs none

    headings = "Letters", "Games", "Lost", "Won", "Mean misses", "Worst"
    table = Table(*(Column(heading, justify="right") for heading in headings), box=None)
    for label, part in [*audit.by_length().items(), ("All", audit)]:
        games, lost = len(part.games), part.lost
        figures = f"{games:,}", f"{lost:,}", f"{1 - lost / games:.1%}", f"{part.mean_misses:.2f}"
        table.add_row(str(label), *figures, str(part.worst_misses))
    table.rows[-1].style = "bold"
    console().print(table)
    if audit.weighted_mean is not None:
        say(f"By weight: {audit.weighted_lost:.1%} lost, {audit.weighted_mean:.2f} mean misses.")
    say(f"\nThe hardest words at {count(lives, 'life', 'lives')}:", "bold")
    for game in audit.hardest(_MOST_HARDEST):
        outcome = count(game.misses, "miss") if game.won else "lost"
        say(f"  {game.word:<12} {outcome:<9} {' '.join(game.guesses)}")


def audit_json(audit: Audit, lives: int) -> dict[str, object]:
    lengths = [{"length": length, **_totals(part)} for length, part in audit.by_length().items()]
    hardest = [game_json(game) for game in audit.hardest(_MOST_HARDEST)]
    return {**_totals(audit), "lives": lives, "by_length": lengths, "hardest": hardest}


def _totals(audit: Audit) -> dict[str, float | None]:
    return {
        "games": len(audit.games),
        "lost": audit.lost,
        "worst_misses": audit.worst_misses,
        "mean_misses": audit.mean_misses,
        "weighted_mean": audit.weighted_mean,
        "weighted_lost": audit.weighted_lost,
    }


def show_turn(puzzle: Puzzle, letter: str, candidates: list[str]) -> None:
    some = _first_few(candidates, _MOST_IN_A_LINE)
    left = f"{count(len(candidates), 'candidate')}: {some}" if candidates else "no listed word fits"
    print(f"{puzzle.pattern}  {count(puzzle.lives, 'life', 'lives'):>8}  guess {letter}  {left}")


def show_result(game: Playthrough, *, spaced: bool) -> None:
    ending = "\n\n" if spaced else "\n"
    print(f"{'Win' if game.won else 'Loss'}: {game.word}", end=ending, flush=True)


@dataclass
class Summary:
    """Totals for the cracker's last line. It stores no games, since a run may be endless."""

    games: int = 0
    won: int = 0
    lost: int = 0
    worst_misses: int = 0
    seconds: float = 0.0

    def add(self, game: Playthrough) -> None:
        self.games += 1
        self.won += game.won
        self.lost += not game.won
        self.worst_misses = max(self.worst_misses, game.misses)

    def __str__(self) -> str:
        line = f"{self.won:,} won and {self.lost:,} lost in {self.seconds:.1f} s"
        worst = count(self.worst_misses, "miss")
        return f"{count(self.games, 'game')}: {line}, with {worst} at worst."
