import numpy as np
import pytest

from anadrome import LimitError
from anadrome.guessing import Turn, hint, plan, rank
from anadrome.guessing.rules import replies
from anadrome.guessing.rules.position import Position
from anadrome.guessing.rules.replies import partition, reply_codes
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import obeys, small_game, some_words


@pytest.mark.parametrize("rules", [Wordle, Jotto])
@pytest.mark.parametrize("length", range(4, 9))
def test_the_table_agrees_with_the_plain_rules(rules, length):
    words = [*some_words(25, length=length), *small_game(length, length).guesses]
    game = rules(answers=words[:1], guesses=words[:1])
    table = [[game.replies[code] for code in row] for row in reply_codes(game, words, words[3:])]
    assert table == [[rules.reply(guess, secret) for guess in words[3:]] for secret in words]
    alone = np.hstack([reply_codes(game, words, [guess]) for guess in words])
    assert np.array_equal(alone, reply_codes(game, words, words))


def test_a_partition_groups_candidates_by_reply():
    words = ["GLARE", "LARGE", "SMILE", "MOUND"]
    parts = partition(Jotto(answers=words), "REGAL", words)
    assert parts == {0: ["MOUND"], 2: ["SMILE"], 5: ["GLARE", "LARGE"]}


def test_five_jots_leave_the_other_anagrams():
    position = Position.of(Jotto(), [Turn("GLARE", 5)])
    assert position.candidates == ("ARGLE", "LAGER", "LARGE", "REGAL")
    assert position.left is None


def test_all_green_leaves_the_word():
    position = Position.of(Wordle(lexicon="enable"), [Turn("GLARE", "GGGGG")])
    assert (position.candidates, position.left) == (("GLARE",), 5)


@pytest.mark.parametrize("seed", range(1, 60, 3))
def test_legal_guesses_follow_hard_mode(seed):
    game = small_game(seed)
    turns = [Turn(guess, game.reply(guess, game.answers[0])) for guess in game.guesses[-2:]]
    legal = tuple(word for word in game.guesses if all(obeys(word, *turn) for turn in turns))
    assert Position.of(game, turns).legal == legal
    assert tuple(word for word in game.guesses if not game.objection(word, turns)) == legal


@pytest.mark.parametrize(("rules", "size"), [(Jotto, 100), (Wordle, 200)])
def test_a_table_may_reach_the_limit_but_not_pass_it(rules, size, monkeypatch):
    words = some_words(10, length=6)
    game = rules(answers=words, guesses=words)
    monkeypatch.setattr(replies, "LARGEST_TABLE", size - 1)
    for work in (plan, rank, hint, lambda game: reply_codes(game, words, words)):
        with pytest.raises(LimitError, match="10 guesses to 10 answers"):
            work(game)
    monkeypatch.setattr(replies, "LARGEST_TABLE", size)
    assert len(plan(game).lines) == 10
