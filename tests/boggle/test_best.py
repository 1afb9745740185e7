import json
from itertools import product

import numpy as np
import pytest

from anadrome import InputError, Runner
from anadrome.boggle import Board, best_board
from anadrome.boggle.chances.estimates import estimate
from anadrome.boggle.dice import Dice
from anadrome.lexicon import Lexicon
from tests.boggle import twins

WORDS = Lexicon(["TEA", "EAT", "ATE", "ETA", "TAT", "ESTATE", "SETTEE", "TESTEE", "TESTES"])


def test_it_matches_a_search_of_every_small_board():
    boards = [Board("".join(tiles), 3) for tiles in product("AEST", repeat=6)]
    found = [twins.words_on(board, WORDS) for board in boards]
    assert best_board("2x3", lexicon=WORDS, climbs=4).points == max(
        sum(map(twins.points, words)) for words in found
    )
    by_words = best_board("2x3", by="words", lexicon=WORDS, climbs=4)
    assert len(by_words.words) == max(map(len, found))


def test_the_seed_alone_decides():
    one, two = (best_board(seed=5, climbs=3, runner=Runner(jobs=n)) for n in (1, 2))
    assert one == two
    assert one.points > 3300


def test_dice_give_only_boards_that_they_can_roll():
    greedy = Lexicon(["ZZZ", "ZZZZZ", "ZAP"])
    assert best_board(lexicon=greedy, climbs=2).points == 4
    solution = best_board(dice="new", lexicon=greedy, climbs=2)
    assert solution.points == 1
    whole_board = solution.board.tiles.replace("Q", "QU")
    assert np.all(estimate([whole_board], Dice.NEW.faces, [0.5], None)[0] > 0)


@pytest.mark.parametrize(
    "options", [{"size": "9x9"}, {"size": "1x4"}, {"size": "big"}, {"size": "4x4", "dice": "big"}]
)
def test_bad_sizes(options):
    with pytest.raises(InputError):
        best_board(**options)


def test_breeding_improves_on_the_climbs(tmp_path):
    found = best_board("4x5", seed=1, climbs=3, runner=Runner(checkpoint=tmp_path / "run"))
    records = (tmp_path / "run").read_text().splitlines()[1:]
    assert len(records) == 3
    assert found.points > max(json.loads(record.split()[1])[0] for record in records)


@pytest.mark.parametrize("words", [[], ["AAA"]])
def test_a_lexicon_with_nothing_to_choose(words):
    assert best_board("2x2", climbs=3, lexicon=Lexicon(words)).points == len(words)
