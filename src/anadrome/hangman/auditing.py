"""Playing every secret. Games that look alike so far share their guesses, so this walks a tree."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest
from pathlib import Path

from anadrome.hangman.candidates import by_length, partition
from anadrome.hangman.puzzle import (
    BLANK,
    LIVES,
    Playthrough,
    Puzzle,
    check_lives,
    pattern_of,
    puzzle_after,
)
from anadrome.hangman.strategies import Chooser, StrategyName, sure_letters
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Word
from anadrome.runtime import progress
from anadrome.runtime.errors import InputError
from anadrome.runtime.files import replacing
from anadrome.runtime.stopping import Stop, stop_flag
from anadrome.runtime.threads import map_threads

_TICK = 20  # games between reports of progress


@dataclass(frozen=True)
class Audit:
    """How a strategy fared against each secret."""

    games: tuple[Playthrough, ...]
    """One for each secret, in alphabetical order."""

    @property
    def lost(self) -> int:
        """How many of the games were lost."""
        return sum(not game.won for game in self.games)

    @property
    def worst_misses(self) -> int:
        """The most misses in any game. A lost game ends at its last life."""
        return max(game.misses for game in self.games)

    @property
    def mean_misses(self) -> float:
        """The misses in an average game, the lost ones included."""
        return sum(game.misses for game in self.games) / len(self.games)

    def by_length(self) -> dict[int, "Audit"]:
        """The same games, grouped by the length of the secret, shortest first."""
        groups: dict[int, list[Playthrough]] = {}
        for game in self.games:
            groups.setdefault(len(game.word), []).append(game)
        return {length: Audit(tuple(groups[length])) for length in sorted(groups)}

    def hardest(self, count: int) -> list[Playthrough]:
        """Up to `count` games: those with the most misses, then the most letters unfound."""
        return nsmallest(
            count, self.games, key=lambda game: (-game.misses, -len({*game.word} - {*game.guesses}))
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a line for each secret: the word, a space, the letters in the order guessed."""
        with replacing(Path(path)) as file:
            file.write("".join(f"{game.word} {game.guesses}\n" for game in self.games).encode())


def audit(
    *,
    lexicon: LexiconSource = "enable",
    secrets: LexiconSource | None = None,
    lives: int = LIVES,
    strategy: StrategyName = "planned",
    jobs: int | None = None,
) -> Audit:
    """Plays a `Guesser` that knows `lexicon` against each of the secrets (by default, its words).

    The result is the same for any number of `jobs`.

    >>> audit(lexicon=["BILL", "FILL", "HILL", "HALL"], lives=2).lost
    1
    """
    check_lives(lives)
    known = load_lexicon(lexicon)
    chooser, listed = Chooser(strategy, known), by_length(known)
    words = known if secrets is None else load_lexicon(secrets)
    if not words:
        raise InputError("There are no secrets to play. Give a list with at least one word.")
    with progress.task("Playing every secret", len(words)) as advance, stop_flag() as stop:

        def play_all(group: list[Word]) -> list[Playthrough]:
            length, games = len(group[0]), []
            opening = Puzzle(BLANK * length, lives=lives)
            for game in _play(chooser, stop, opening, "", listed.get(length, []), group):
                games.append(game)
                if len(games) % _TICK == 0:
                    advance(_TICK)
            advance(len(games) % _TICK)
            return games

        groups = sorted(by_length(words).values(), key=len, reverse=True)
        games = [game for games in map_threads(play_all, groups, jobs) for game in games]
    return Audit(tuple(sorted(games)))


def _play(
    chooser: Chooser,
    stop: Stop,
    puzzle: Puzzle,
    guesses: str,
    candidates: list[Word],
    secrets: list[Word],
) -> Iterator[Playthrough]:
    """Finishes the games of all the secrets that these guesses have led to this puzzle."""
    if stop[0]:
        return
    letter = chooser.choose(puzzle, candidates, stop)
    guesses += letter
    parts = partition(candidates, letter)
    for shape, words in (parts if secrets == candidates else partition(secrets, letter)).items():
        pattern, lives = pattern_of(words[0], guesses), puzzle.lives - (letter not in shape)
        if lives == 0 or BLANK not in pattern:
            yield from (Playthrough(word, guesses) for word in words)
        elif parts[shape] == words and (rest := sure_letters(chooser.strategy, words, guesses)):
            yield Playthrough(words[0], guesses + rest)
        else:
            after = puzzle_after(guesses, pattern, lives)
            yield from _play(chooser, stop, after, guesses, parts[shape], words)
