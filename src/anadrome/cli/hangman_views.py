"""How the Hangman commands show hints, games and audits."""

import time
from dataclasses import dataclass, field

from anadrome.cli.output import console, count, say
from anadrome.hangman import Audit, Game, Hint, Playthrough, Puzzle

_HINTED = 20  # candidates under a hint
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


def show_hint(hint: Hint) -> None:
    say(f"Guess {hint.letter} ({hint.chances[hint.letter]:.0%} chance of a hit).", "bold")
    if shown := hint.commonest(_HINTED):
        more = " …" if len(shown) < len(hint.candidates) else ""
        say(f"{count(len(hint.candidates), 'word')} left: {' '.join(shown)}{more}")
    else:
        say("No listed word fits, so this goes by how words are spelled.")


def hint_json(hint: Hint) -> dict[str, object]:
    return {
        "letter": hint.letter,
        "remaining": len(hint.candidates),
        "candidates": hint.candidates,
        "chances": hint.chances,
    }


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
    say(f"\nThe hardest words at {count(lives, 'life', 'lives')}:", "bold")
    for game in audit.hardest(_HARDEST):
        outcome = count(game.misses, "miss", "misses") if game.won else "lost"
        say(f"  {game.word:<12} {outcome:<9} {' '.join(game.guesses)}")


def audit_json(audit: Audit, lives: int) -> dict[str, object]:
    lengths = [{"length": length, **_totals(part)} for length, part in audit.by_length().items()]
    hardest = [game_json(game) for game in audit.hardest(_HARDEST)]
    return {**_totals(audit), "lives": lives, "by_length": lengths, "hardest": hardest}


def _totals(audit: Audit) -> dict[str, float]:
    return {
        "games": len(audit.games),
        "lost": audit.lost,
        "worst_misses": audit.worst_misses,
        "mean_misses": audit.mean_misses,
    }


def show_turn(puzzle: Puzzle, letter: str, candidates: list[str]) -> None:
    some = " ".join(candidates[:_IN_A_TURN]) + (" …" if len(candidates) > _IN_A_TURN else "")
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
