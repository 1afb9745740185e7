"""Playing every secret. Games that look alike so far share their guesses, so this walks a tree."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from heapq import nsmallest
from pathlib import Path

from anadrome.hangman.candidates import by_length, partition
from anadrome.hangman.guesser import Guesser, Strategy
from anadrome.hangman.planner import Stop, stopping
from anadrome.hangman.puzzle import BLANK, LIVES, Playthrough, Puzzle, check_lives, pattern_of
from anadrome.lexicon.catalog import LexiconSource, load_lexicon
from anadrome.lexicon.words import Word
from anadrome.runtime import progress
from anadrome.runtime.errors import InputError
from anadrome.runtime.files import replacing
from anadrome.runtime.threads import map_threads

_TICK = 20  # games between reports of progress


@dataclass(frozen=True)
class Audit:
    """How a strategy fared against each secret."""

    games: tuple[Playthrough, ...]
    """One for each secret, in alphabetical order."""

    @property
    def lost(self) -> int:
        return sum(not game.won for game in self.games)

    @property
    def worst_misses(self) -> int:
        """The most misses in any game. A lost game ends at its last life."""
        return max(game.misses for game in self.games)

    @property
    def mean_misses(self) -> float:
        return sum(game.misses for game in self.games) / len(self.games)

    def by_length(self) -> dict[int, "Audit"]:
        """The same games, grouped by the length of the secret."""
        groups: dict[int, list[Playthrough]] = {}
        for game in self.games:
            groups.setdefault(len(game.word), []).append(game)
        return {length: Audit(tuple(groups[length])) for length in sorted(groups)}

    def hardest(self, count: int = 10) -> list[Playthrough]:
        """The games with the most misses, and of those, the most letters still unfound."""
        return nsmallest(
            count, self.games, key=lambda game: (-game.misses, -len({*game.word} - {*game.guesses}))
        )

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a line for each secret: the word, a space, the letters in the order guessed."""
        with replacing(Path(path)) as file:
            file.write("".join(f"{game.word} {game.guesses}\n" for game in self.games).encode())


def audit(
    lexicon: LexiconSource = "enable",
    *,
    secrets: LexiconSource | None = None,
    lives: int = LIVES,
    strategy: Strategy | str = Strategy.PLANNED,
    jobs: int | None = None,
) -> Audit:
    """Plays a `Guesser` that knows `lexicon` against each of the secrets (by default, its words).

    >>> from anadrome.lexicon import Lexicon
    >>> audit(Lexicon(["BILL", "FILL", "HILL", "HALL"]), lives=2).lost
    1
    """
    check_lives(lives)
    guesser = Guesser(lexicon, strategy=strategy)
    words = guesser.lexicon if secrets is None else load_lexicon(secrets)
    if not words:
        raise InputError("There are no secrets to play. Give a list with at least one word.")
    with progress.task("Playing every secret", len(words)) as advance, stopping() as stop:

        def play_all(group: list[Word]) -> list[Playthrough]:
            opening = Puzzle(BLANK * len(group[0]), lives=lives)
            games = []
            for game in _play(guesser, stop, opening, "", guesser.candidates(opening), group):
                games.append(game)
                if len(games) % _TICK == 0:
                    advance(_TICK)
            advance(len(games) % _TICK)
            return games

        groups = sorted(by_length(words).values(), key=len, reverse=True)
        games = [game for games in map_threads(play_all, groups, jobs) for game in games]
    return Audit(tuple(sorted(games)))


def _play(
    guesser: Guesser,
    stop: Stop,
    puzzle: Puzzle,
    guesses: str,
    candidates: list[Word],
    secrets: list[Word],
) -> Iterator[Playthrough]:
    """Finishes the games of all the secrets that these guesses have led to this puzzle."""
    if stop[0]:
        return
    letter = guesser._choose(puzzle, candidates, stop)
    guesses += letter
    parts = partition(candidates, letter)
    for shape, words in (parts if secrets == candidates else partition(secrets, letter)).items():
        pattern, lives = pattern_of(words[0], guesses), puzzle.lives - (letter not in shape)
        if lives == 0 or BLANK not in pattern:
            yield from (Playthrough(word, guesses) for word in words)
        elif parts[shape] == words and (rest := guesser._spelling(words, guesses)):
            yield Playthrough(words[0], guesses + rest)
        else:
            after = Puzzle.after(guesses, pattern, lives)
            yield from _play(guesser, stop, after, guesses, parts[shape], words)
