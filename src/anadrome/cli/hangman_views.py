"""How the Hangman commands show hints, games and audits."""

import time
from dataclasses import dataclass, field
from itertools import islice

from anadrome.cli.output import console, count, say
from anadrome.hangman import Audit, Game, Hint, Playthrough, Puzzle
from anadrome.hangman.puzzle import GAP

_HINTED = 20  # candidates under a hint
_WEIGHED = 10  # candidates with their chances, or unlisted words
_IN_A_TURN = 8  # candidates in a cracker's line
_HARDEST = 10

_PICTURE = r"""
  +---+
  |   |
  |   O
  |  /|\
  |  / \
=====
"""
_STROKES = """
  12222
  1   3
  1   4
  1  657
  1  8 9
00000
"""  # the order in which each character of the picture is drawn


def show_game(game: Game, first_lives: int) -> None:
    drawn = 10 - game.lives if first_lives <= 10 else 10 * (first_lives - game.lives) // first_lives
    strokes = zip(_PICTURE, _STROKES, strict=True)
    say("".join(" " if order.isdigit() and int(order) >= drawn else c for c, order in strokes))
    say(" ".join(game.pattern), "bold")
    missed = f"   Missed: {' '.join(game.missed)}" if game.missed else ""
    say(f"Lives: {game.lives}{missed}")


def show_reading(puzzle: Puzzle) -> None:
    words = puzzle.pattern.split(GAP)
    say(f"Read as {count(len(words), 'word')}: {' / '.join(words)}", "dim")


def show_hint(hint: Hint, *, weighted: bool = False) -> None:
    say(f"Guess {hint.letter} ({hint.chances[hint.letter]:.0%} chance of a hit).", "bold")
    for pattern, chances in hint.words.items():
        label, fit = f"{pattern}: " if len(hint.words) > 1 else "", len(chances)
        if not chances:
            say(f"{label}No listed word fits, so this goes by how words are spelled.")
        elif weighted:
            shown = [f"{word} {_percent(p)}" for word, p in islice(chances.items(), _WEIGHED + 1)]
            heading = count(fit, "known word fits", "known words fit")
            say(f"{label}{heading}: {_some(shown, _WEIGHED, ', ')}")
        else:
            say(f"{label}{count(fit, 'word')} left: {_some(list(chances), _HINTED)}")


def show_unlisted(words: list[str]) -> None:
    if words:
        say(f"Unlisted words that also fit: {_some(words, _WEIGHED)} (--likely counts them)", "dim")


def _some(words: list[str], most: int, separator: str = " ") -> str:
    return separator.join(words[:most]) + (" …" if len(words) > most else "")


def _percent(chance: float) -> str:
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def hint_json(puzzle: Puzzle, hint: Hint, unlisted: list[str]) -> dict[str, object]:
    return {
        "letter": hint.letter,
        "remaining": len(hint.candidates),
        "candidates": hint.candidates,
        "chances": hint.chances,
        "pattern": puzzle.pattern,
        "words": [
            {"pattern": pattern, "remaining": len(chances), "chances": chances}
            for pattern, chances in hint.words.items()
        ],
        "unlisted": unlisted,
    }


def game_json(game: Playthrough) -> dict[str, object]:
    return {"word": game.word, "won": game.won, "misses": game.misses, "guesses": game.guesses}


def show_audit(audit: Audit, lives: int, *, weighted: bool) -> None:
    from rich.table import Column, Table  # slow to import, and the cracker needs none

    headings = "Letters", "Games", "Lost", "Won", "Mean misses", "Worst"
    table = Table(*(Column(heading, justify="right") for heading in headings), box=None)
    for label, part in [*audit.by_length().items(), ("All", audit)]:
        games, lost = len(part.games), part.lost
        figures = f"{games:,}", f"{lost:,}", f"{1 - lost / games:.1%}", f"{part.mean_misses:.2f}"
        table.add_row(str(label), *figures, str(part.worst_misses))
    table.rows[-1].style = "bold"
    console().print(table)
    if weighted and audit.weighted_mean is not None:
        say(
            f"By weight: {audit.weighted_lost:.1%} lost, and {audit.weighted_mean:.2f} mean misses."
        )
    say(f"\nThe hardest words at {count(lives, 'life', 'lives')}:", "bold")
    for game in audit.hardest(_HARDEST):
        outcome = count(game.misses, "miss", "misses") if game.won else "lost"
        say(f"  {game.word:<12} {outcome:<9} {' '.join(game.guesses)}")


def audit_json(audit: Audit, lives: int) -> dict[str, object]:
    lengths = [{"length": length, **_totals(part)} for length, part in audit.by_length().items()]
    hardest = [game_json(game) for game in audit.hardest(_HARDEST)]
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
    some = _some(candidates, _IN_A_TURN)
    left = f"{count(len(candidates), 'candidate')}: {some}" if candidates else "no listed word fits"
    print(f"{puzzle.pattern}  {count(puzzle.lives, 'life', 'lives'):>8}  guess {letter}  {left}")


def show_result(game: Playthrough, *, spaced: bool) -> None:
    ending = "\n\n" if spaced else "\n"
    print(f"{'Win' if game.won else 'Loss'}: {game.word}", end=ending, flush=True)


@dataclass
class Summary:
    """Totals for the cracker's last line. It stores no games, since a run may be endless."""

    games: int = 0
    lost: int = 0
    worst_misses: int = 0
    started: float = field(default_factory=time.perf_counter)

    def add(self, game: Playthrough) -> None:
        self.games += 1
        self.lost += not game.won
        self.worst_misses = max(self.worst_misses, game.misses)

    def as_json(self) -> dict[str, float]:
        return {
            "games": self.games,
            "won": self.games - self.lost,
            "lost": self.lost,
            "worst_misses": self.worst_misses,
            "seconds": time.perf_counter() - self.started,
        }

    def __str__(self) -> str:
        line = "{won:,} won and {lost:,} lost in {seconds:.1f} s".format_map(self.as_json())
        worst = count(self.worst_misses, "miss", "misses")
        return f"{count(self.games, 'game')}: {line}, with {worst} at worst."
