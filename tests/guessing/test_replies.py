import numpy as np
import pytest

from anadrome import LimitError
from anadrome.guessing import hint, plan, rank
from anadrome.guessing.replies import reply_codes
from anadrome.guessing.search import table
from anadrome.jotto import Jotto
from anadrome.wordle import Wordle
from tests.guessing.plain import small_game, some_words


@pytest.mark.parametrize("rules", [Wordle, Jotto])
@pytest.mark.parametrize("length", range(4, 9))
def test_the_table_agrees_with_the_plain_rules(rules, length):
    words = [*some_words(25, length=length), *small_game(length, length).guesses]
    game = rules(answers=words[:1], guesses=words[:1])
    found = [[game.replies[code] for code in row] for row in reply_codes(game, words, words[3:])]
    assert found == [[rules.reply(guess, secret) for guess in words[3:]] for secret in words]
    alone = np.hstack([reply_codes(game, words, [guess]) for guess in words])
    assert np.array_equal(alone, reply_codes(game, words, words))


@pytest.mark.parametrize(("rules", "size"), [(Jotto, 100), (Wordle, 200)])
def test_a_table_may_reach_the_limit_but_not_pass_it(rules, size, monkeypatch):
    words = some_words(10, length=6)
    game = rules(answers=words, guesses=words)
    monkeypatch.setattr(table, "LARGEST_TABLE", size - 1)
    for work in (plan, rank, hint):
        with pytest.raises(LimitError, match="10 guesses to 10 answers"):
            work(game)
    monkeypatch.setattr(table, "LARGEST_TABLE", size)
    assert len(plan(game).lines) == 10
