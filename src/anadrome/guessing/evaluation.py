"""Scoring a player on all of a game's secrets, or on a sample, beside our own best play."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from math import nan, sqrt
from statistics import fmean, stdev

from anadrome.guessing.game import Game
from anadrome.guessing.hints import USUAL_COUNT, best_guesses
from anadrome.guessing.lists import WordSource, words_of
from anadrome.guessing.players import Player, greedy, play_out
from anadrome.guessing.position import Position
from anadrome.guessing.strategy import Strategy
from anadrome.lexicon.words import Word
from anadrome.runtime.errors import InputError


class Evaluation(Strategy):
    """The strategy that a player showed, with the figures for comparing players.

    `lines` has only the secrets that it found. The totals and means count every game.
    """

    def __init__(self, game: Game, player: Player, secrets: list[Word], forfeit: bool) -> None:
        lines, self._forfeits = play_out(game, player, secrets, forfeit)
        found = (line for secret, line in lines.items() if secret not in self._forfeits)
        super().__init__(game, found, proven=False)
        self.opener = next(iter(lines[secrets[0]]), "")
        lost = {secret: max(game.limit or 0, len(lines[secret])) + 1 for secret in self._forfeits}
        self._games = [(secret, lost.get(secret, len(lines[secret]))) for secret in secrets]

    @property
    def forfeits(self) -> Mapping[Word, str]:
        """The secrets whose games ended in an illegal guess, each with what went wrong."""
        return dict(self._forfeits)

    @property
    def standard_error(self) -> float:
        """The standard error of `mean`, taking the secrets as a random sample. NaN for one game."""
        return _standard_error(length for _, length in self._games)

    @property
    def gap(self) -> float:
        """How many more guesses a game takes on average than by following `hint`.

        Both play the same secrets. The first use works out the hints, which may take seconds.
        """
        return fmean(self._gaps)

    @property
    def gap_error(self) -> float:
        """The standard error of `gap`, from the differences secret by secret."""
        return _standard_error(self._gaps)

    def __repr__(self) -> str:
        mean = f"{self.mean:.3f} ± {self.standard_error:.3f} guesses"
        return f"<Evaluation of {len(self._games):,} games: {mean}, {self.lost:,} lost>"

    def _figures(self) -> dict[str, str]:
        return super()._figures() | {"Standard error": f"{self.standard_error:.4f}"}

    @cached_property
    def _gaps(self) -> list[int]:
        best, _ = play_out(self.game, _by_hints, [secret for secret, _ in self._games])
        return [length - len(best[secret]) for secret, length in self._games]


def evaluate(
    game: Game,
    player: Player | Strategy,
    *,
    secrets: WordSource | None = None,
    forfeit: bool = False,
) -> Evaluation:
    """Plays every secret to its end, or only `secrets`, and returns the player's strategy.

    The player still sees every candidate, and is asked once for each position that it reaches.
    A secret that is given twice counts twice. Play goes on past the limit, and `lost` counts those
    games. Raises `InputError`, naming the position, for a guess that is not legal, and if ten
    guesses in a row rule out no candidate. With `forfeit`, those games are lost instead, and count
    as one guess more than the limit, or than they had taken if that is more.

    >>> from anadrome.jotto import Jotto
    >>> game = Jotto(answers=["glare", "large", "mound", "smile"], limit=2)
    >>> strategy = evaluate(game, lambda position: position.candidates[-1])
    >>> strategy.total, strategy.lost
    (8, 1)
    """
    if isinstance(player, Strategy):
        player = player.guess
    answers = Position(game).candidates
    played = list(answers) if secrets is None else words_of(secrets, game._spelling)
    if not played:
        raise InputError("There are no secrets to play. Give at least one.")
    if strays := sorted(set(played).difference(answers)):
        raise InputError(f"{strays[0]} is not an answer, so no player would see it as a candidate.")
    if forfeit and game.limit is None:
        raise InputError("A game with no limit cannot be lost. Give it a `limit` to use `forfeit`.")
    return Evaluation(game, player, played, forfeit)


def _by_hints(position: Position) -> Word:
    if len(position.candidates) <= 2 or position.game._has_unknown_rule:
        return greedy(position)
    return best_guesses(position, USUAL_COUNT)[0].word


def _standard_error(values: Iterable[int]) -> float:
    sample = list(values)
    return stdev(sample) / sqrt(len(sample)) if sample[1:] else nan
