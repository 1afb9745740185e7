import pytest
from hypothesis import given

from anadrome import InputError, LimitError
from anadrome.boggle import solve, solver
from anadrome.lexicon import Lexicon, load_lexicon
from tests.boggle import twins


def test_the_best_known_board():
    assert solve("perslatgsineters").points == 3623  # danvk/hybrid-boggle's board, under ENABLE


@given(twins.games(longest_side=4))
def test_it_finds_the_twins_words_each_with_a_true_path(game):
    board, lexicon = game
    solution = solve(board, lexicon=lexicon)
    assert {find.word for find in solution.words} == twins.words_on(board, lexicon)
    for find in solution.words:
        assert find.path in twins.paths_of(
            find.word, board.tiles, board.columns, q=twins.q_on(board)
        )
        assert find.points == twins.points(find.word)


def test_qu_is_two_letters_and_a_bare_q_is_never_spelled():
    lexicon = Lexicon(["QUA", "QAT", "QUATE"])
    found = solve("qa/te", lexicon=lexicon).words
    assert [(find.word, find.points) for find in found] == [("QUATE", 2), ("QUA", 1)]


def test_the_minimum_length_follows_the_size():
    assert solve("a" * 24 + "h").min_length == 4
    assert solve("aaaaaa/aaaaaa/aaaaaa/aaaaah").min_length == 3
    with pytest.raises(InputError, match="from 3"):
        solve("cats", min_length=2)


def test_long_runs_of_one_letter_are_found_quickly():
    lexicon = Lexicon("A" * length for length in range(4, 41))
    assert len(solve("a" * 64, lexicon=lexicon).words) == 37


def test_a_hopeless_search_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(solver, "_MOST_STEPS", 10_000)
    with pytest.raises(LimitError, match="runs of one letter"):
        solve("b" + "a" * 63, lexicon=Lexicon(["A" * 30 + "BB"]))


def test_counting_and_checking_one_word_agree_with_solving():
    enable = load_lexicon()
    for game in ["N3E0", "O4E3", "B5E1"]:
        solution = solve(game)
        board, words = solution.board, {find.word for find in solution.words}
        assert solver.count_words(board, enable, solution.min_length, 10**6) == len(words)
        assert solver.count_words(board, enable, solution.min_length, 5) == 5
        sample = {word for word in enable.words[::300] if len(word) >= solution.min_length}
        assert {word for word in sample | words if solver.is_on_board(word, board)} == words
