"""Playing every secret. Games in the same position get the same guess, so this walks a tree."""

import os
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from heapq import nsmallest
from statistics import fmean

from anadrome.hangman.candidates import by_length, partition, weights_of
from anadrome.hangman.guesser import Guesser, Player, StrategyName
from anadrome.hangman.phrases import is_phrase, language_beside, load_secrets
from anadrome.hangman.puzzle import (
    BLANK,
    LIVES,
    Playthrough,
    Puzzle,
    letters_of,
    pattern_of,
    puzzle_after,
)
from anadrome.lexicon.catalog import LexiconSource
from anadrome.lexicon.language import Language
from anadrome.lexicon.weights import WeightsSource
from anadrome.lexicon.words import Word
from anadrome.runtime import progress
from anadrome.runtime.errors import InputError, count
from anadrome.runtime.files import write_file
from anadrome.runtime.stopping import Stop, stop_flag
from anadrome.runtime.threads import map_threads

_GAMES_A_REPORT = 20  # of progress


@dataclass(frozen=True)
class Audit:
    """How a strategy fared against each secret."""

    games: tuple[Playthrough, ...]
    """One for each secret, in alphabetical order."""
    _weights: Mapping[Word, float] = field(default_factory=dict, compare=False)

    def __repr__(self) -> str:
        return f"<Audit: {count(len(self.games), 'game')}, {self.lost:,} lost>"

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

    @property
    def weighted_mean(self) -> float | None:
        """The mean misses, with each game counted by its secret's weight. None without weights."""
        return self._weighted(lambda game: game.misses)

    @property
    def weighted_lost(self) -> float | None:
        """The share of the secrets' weight that was lost, from 0 to 1. None without weights."""
        return self._weighted(lambda game: not game.won)

    def _weighted(self, value: Callable[[Playthrough], int]) -> float | None:
        weights = weights_of([game.word for game in self.games], self._weights)
        return fmean(map(value, self.games), weights) if weights else None

    def by_length(self) -> dict[int, "Audit"]:
        """The same games, grouped by the number of letters in the secret, shortest first."""
        groups: dict[int, list[Playthrough]] = {}
        for game in self.games:
            groups.setdefault(len(letters_of(game.word)), []).append(game)
        return {length: Audit(tuple(groups[length]), self._weights) for length in sorted(groups)}

    def hardest(self, count: int) -> list[Playthrough]:
        """Up to `count` games: those with the most misses, then the most letters unfound."""

        def ease(game: Playthrough) -> tuple[int, int]:
            return -game.misses, -len({*letters_of(game.word)} - {*game.guesses})

        return nsmallest(count, self.games, key=ease)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a line for each secret: the word, a space, the letters in the order guessed."""
        write_file(path, "".join(f"{game.word} {game.guesses}\n" for game in self.games).encode())


def audit(
    *,
    lexicon: LexiconSource = "enable",
    secrets: LexiconSource | None = None,
    lives: int = LIVES,
    strategy: StrategyName | Player = "planned",
    jobs: int | None = None,
    weights: WeightsSource | None = None,
    likely: bool | None = None,
    language: Language | str | None = None,
) -> Audit:
    """Plays a `Guesser` against each of the secrets, which by default are the words that it knows.

    The guesser gets `lexicon`, `weights`, `likely` and `language`, but never `secrets`, which may
    be phrases.

    `strategy` is a built-in's name, or a function from a puzzle and its candidates to a letter.
    The function is called once for each position, on one thread unless `jobs` asks for more. A
    secret outside `lexicon` may leave it no candidates. An illegal guess raises `IllegalError`.

    >>> audit(lexicon=["BILL", "FILL", "HILL", "HALL"], lives=2).lost
    1
    """
    guesser = Guesser(
        lexicon=lexicon, strategy=strategy, weights=weights, likely=likely, language=language
    )
    words: Collection[str] = guesser._weights or guesser.lexicon
    if secrets is not None:
        words, found = load_secrets(secrets, language_beside(guesser.lexicon, language))
        if found is not guesser.lexicon.language:
            raise InputError(f"The secrets are in {found.name}. Set `lexicon` to one that is too.")
    if not words:
        raise InputError("There are no secrets to play. Give a list with at least one word.")
    with progress.task("Playing every secret", len(words)) as advance, stop_flag() as stop:

        def play_all(group: list[Word]) -> list[Playthrough]:
            games = []
            opening = Puzzle(BLANK * len(group[0]), lives=lives, language=guesser.lexicon.language)
            for game in _play(guesser, stop, opening, "", guesser.candidates(opening), group):
                games.append(game)
                if len(games) % _GAMES_A_REPORT == 0:
                    advance(_GAMES_A_REPORT)
            advance(len(games) % _GAMES_A_REPORT)
            return games

        games = []
        for phrase in filter(is_phrase, words):  # phrases seldom share a position
            games.append(guesser.play(phrase, lives=lives))
            advance(1)
        groups = sorted(by_length(filter(str.isalpha, words)).values(), key=len, reverse=True)
        serial = callable(strategy) and jobs is None  # a user's function may not be thread-safe
        played = map(play_all, groups) if serial else map_threads(play_all, groups, jobs)
        games += [game for group in played for game in group]
    return Audit(tuple(sorted(games)), guesser._weights)


def _play(
    guesser: Guesser,
    stop: Stop,
    puzzle: Puzzle,
    guesses: str,
    candidates: list[Word],
    secrets: list[Word],
) -> Iterator[Playthrough]:
    """Plays on from `puzzle`, which is what `guesses` have shown of each of the secrets."""
    if stop[0]:
        return
    letter = guesser._choose(puzzle, candidates, stop)
    guesses += letter
    parts = partition(candidates, letter)
    for shape, words in (parts if secrets == candidates else partition(secrets, letter)).items():
        pattern, lives = pattern_of(words[0], guesses), puzzle.lives - (letter not in shape)
        if lives == 0 or BLANK not in pattern:
            yield from (Playthrough(word, guesses) for word in words)
        elif parts[shape] == words and (rest := guesser._sure_letters(words, guesses)):
            yield Playthrough(words[0], guesses + rest)
        else:
            after = puzzle_after(guesses, pattern, lives, puzzle.language)
            yield from _play(guesser, stop, after, guesses, parts[shape], words)
