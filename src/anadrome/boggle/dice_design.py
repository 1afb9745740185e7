"""Designing a language's dice from its words.

Each letter gets its share of the faces, so that the boards look like the language. A climb then
swaps faces between dice, which keeps those shares. It tends to gather the vowels on some dice and
the awkward letters on others, so that few boards have too many or too few of either.

That is not enough for a language with few short words, like German. While too many boards are
poor, the climb goes on more boldly: it may change a face's letter, or put a letter on four faces
of a die and not just two.

`python -m anadrome.boggle.dice_design CODE...` writes the sets of those installed lexicons to the
table. Run it only for a language that is not yet released.
"""

import json
import sys
from itertools import compress
from random import Random

import numpy as np

from anadrome.boggle.arrays import FACES, Counts, Tiles, decode, encode
from anadrome.boggle.dice import TABLE, Dice
from anadrome.boggle.games import ENOUGH_WORDS
from anadrome.boggle.grid import Grid
from anadrome.boggle.kernels.dealing import count_spellable
from anadrome.boggle.kernels.scoring import score_boards
from anadrome.boggle.kernels.trie import trie_of
from anadrome.boggle.kernels.walk import new_walk
from anadrome.boggle.rules import SHORTEST_WORD, minimum_length
from anadrome.lexicon.catalog import load_lexicon
from anadrome.lexicon.common import EVERYDAY
from anadrome.lexicon.frequency import zipfs
from anadrome.lexicon.language import Language
from anadrome.lexicon.words import Lexicon, Word

_LONGEST = 8  # letters; longer words are seldom on a board
_MOST_POOR = 0.125  # of the boards; English's New dice roll about 15%
_PATIENCE = 10  # the limit on the steps, as a multiple of the usual number
_OFTEN = 1 / 100  # the share of words that must repeat a letter for it to need two faces
_SAMPLE = 1500  # everyday words that each design tries to spell
_SHARES_WEIGHT = 0.2  # how much it costs to give letters more or less than their share of faces
# These are the dice of published games.
_NOT_DESIGNED = {("fr", Dice.NEW), *(("en", dice) for dice in Dice)}


def design(lexicon: Lexicon, side: int, *, steps: int = 3000) -> list[str]:
    """The dice for a square board. The same words always give the same dice."""
    random, language, cells = Random(0), lexicon.language, side * side
    boards = 2000 * steps // cells**2  # fewer of the large boards, which are slow to solve
    enough = ENOUGH_WORDS * (cells / 16) ** 2
    short = [word for word in lexicon if SHORTEST_WORD <= len(word) <= _LONGEST]
    needs = _Needs([*compress(short, zipfs(short, language) >= EVERYDAY)], language, random)
    trie = trie_of(Lexicon(short, language=language), minimum_length(cells))
    walk = new_walk(trie, Grid(side, side))

    def words_on(dice: Tiles, rolls: Counts) -> Counts:
        score_boards(walk, dice.take(rolls), totals := np.zeros((2, len(rolls)), np.int64))
        return np.asarray(totals[1])

    def richness(words: Counts) -> float:
        """Roughly the share of boards with enough words, made smooth so that each word counts."""
        return float(np.sum(1 - 1 / (1 + (words / enough) ** 4))) / boards

    # Every design is tried on the same rolls. A roll has the index of the face in each cell.
    orders = (random.sample(range(cells), cells) for _ in range(boards))
    rolls = np.array([[FACES * die + random.randrange(FACES) for die in o] for o in orders])
    shown = np.array([(rolls == face).any(axis=1) for face in range(FACES * cells)])
    dice = needs.first_dice(cells)
    words, likeness = words_on(dice, rolls), needs.likeness(dice)
    for step in range(_PATIENCE * steps):
        is_bold = step >= steps
        if is_bold and np.mean(words < ENOUGH_WORDS) <= _MOST_POOR:
            break
        trial = _nudged(dice, random, reletter=is_bold and random.random() < 1 / 4)
        if not needs.are_met(trial) or _most_alike(trial) > (4 if is_bold else 2):
            continue
        changed = np.flatnonzero(shown[(trial != dice).ravel()].any(axis=0))
        few = changed[: len(changed) // 16]  # enough to reject most nudges
        if richness(words_on(trial, rolls[few])) <= richness(words[few]):
            continue
        new = words_on(trial, rolls[changed])
        gain = richness(new) - richness(words[changed])
        if gain > 0 and gain + (new_likeness := needs.likeness(trial)) > likeness:
            dice, words[changed], likeness = trial, new, new_likeness
    return sorted("".join(sorted(decode(die, language))) for die in dice)


def _nudged(dice: Tiles, random: Random, reletter: bool) -> Tiles:
    """A copy with two faces swapped, or else with one face given the letter of another."""
    faces, (one, other) = dice.flatten(), random.sample(range(dice.size), 2)
    faces[one] = dice.flat[other]
    if not reletter:
        faces[other] = dice.flat[one]
    return faces.reshape(dice.shape)


def _most_alike(dice: Tiles) -> int:
    """The most faces of one die that show the same letter."""
    return int((dice[:, :, None] == dice[:, None, :]).sum(axis=2).max())


class _Needs:
    """What a language's everyday words ask of its dice."""

    def __init__(self, words: list[Word], language: Language, random: Random) -> None:
        counts = np.array([[word.count(letter) for letter in language.letters] for word in words])
        self._shares = counts.sum(axis=0) / counts.sum()
        # A letter needs a face, or two if words often have it twice, like the Z of Italian.
        self._least = counts.any(axis=0).astype(int) + ((counts > 1).mean(axis=0) >= _OFTEN)
        sample = random.sample(words, min(len(words), _SAMPLE))
        self._tiles = encode("".join(sample), language)
        self._starts = np.cumsum([0, *map(len, sample)])

    def first_dice(self, count: int) -> Tiles:
        """Gives each letter its share of the faces (Sainte-Laguë's method), and deals them out."""
        faces = self._least.copy()
        while faces.sum() < FACES * count:
            faces[np.argmax(self._shares / (faces + 0.5))] += 1
        return np.arange(len(faces), dtype=np.uint8).repeat(faces).reshape(-1, count).T.copy()

    def are_met(self, dice: Tiles) -> bool:
        return all(self._faces(dice) >= self._least)

    def likeness(self, dice: Tiles) -> float:
        """The share of words that the dice can spell, less a cost for letters out of proportion."""
        spellable = count_spellable(dice, self._tiles, self._starts) / (len(self._starts) - 1)
        used = self._shares > 0
        surprise = -self._shares[used] @ np.log(self._faces(dice)[used] / dice.size)
        return float(spellable - _SHARES_WEIGHT * surprise)

    def _faces(self, dice: Tiles) -> Counts:
        return np.bincount(dice.ravel(), minlength=len(self._shares))


if __name__ == "__main__":
    table = json.loads(TABLE.read_bytes())
    for code in sys.argv[1:]:
        lexicon = load_lexicon(code, language=code)
        for size in (Dice.NEW, Dice.BIG):
            if (code, size) not in _NOT_DESIGNED:
                table.setdefault(code, {})[size] = design(lexicon, size.side)
    text = json.dumps(table, ensure_ascii=False, indent=2)
    TABLE.write_text(text.replace('",\n      ', '", ') + "\n", "utf-8")  # a set to a line
