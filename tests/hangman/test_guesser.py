import random
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anadrome import IllegalError, InputError
from anadrome.hangman import Guesser, Puzzle, audit, letter_model
from anadrome.hangman.guesser import STRATEGIES
from anadrome.hangman.letter_model import LetterModel
from anadrome.hangman.puzzle import puzzle_after
from anadrome.lexicon import Lexicon, load_lexicon
from anadrome.lexicon.language import ENGLISH
from tests.hangman import twins


def lists(letters, length, most):
    word = st.text(letters, min_size=length, max_size=length)
    return st.lists(word, min_size=2, max_size=most, unique=True).map(sorted).map(tuple)


@cache
def enable(length):
    return tuple(word for word in load_lexicon() if len(word) == length)


@given(lists("ABCDE", 4, 60), st.text("ABCDE", max_size=3))
def test_candidates_are_exactly_the_words_that_would_show_the_puzzle(words, guesses):
    pattern = twins.shown(words[0], guesses)
    if "_" in pattern:
        puzzle = puzzle_after(guesses, pattern, 5, ENGLISH)
        expected = [word for word in words if twins.fits(word, puzzle)]
        assert Guesser(lexicon=Lexicon([*words, "ABC"])).candidates(puzzle) == expected


def test_a_blank_never_hides_a_guessed_letter():
    assert Guesser(lexicon=Lexicon(["HELLO", "HELIO"])).candidates(Puzzle("__L__")) == ["HELIO"]


def test_frequency_counts_repeats_as_the_original_does():
    guesser = Guesser(lexicon=Lexicon(["ZZZZ", "ABCD", "AEFG", "AHIJ"]), strategy="frequency")
    assert guesser.guess(Puzzle("____")) == "Z"


@given(lists("ABCD", 3, 40), st.integers(1, 3))
def test_the_plan_is_optimal_when_the_search_is_as_wide_as_the_alphabet(words, lives):
    result = audit(lexicon=Lexicon(words), lives=lives, jobs=1)
    assert result.lost == twins.fewest_losses(words, lives)
    if not result.lost:
        enough = next(n for n in range(1, 4) if not twins.fewest_losses(words, n))
        assert result.worst_misses == enough - 1


@given(
    st.dictionaries(st.text("ABCD", min_size=3, max_size=3), st.integers(1, 50), min_size=2),
    st.integers(1, 3),
)
def test_a_weighted_plan_loses_the_least_weight(weights, lives):
    result = audit(lexicon=["A"], weights=weights, lives=lives, jobs=1)
    least = twins.least_weight_lost(weights, lives) / sum(weights.values())
    assert result.weighted_lost == pytest.approx(least)


@pytest.mark.parametrize("strategy", ["planned", "frequency"])
def test_equal_weights_change_nothing(strategy):
    words, given = enable(4)[::12], {"lives": 4, "strategy": strategy}
    weighted = audit(weights=dict.fromkeys(words, 0.3), **given)
    plain = audit(lexicon=words, **given)
    assert (weighted, plain.weighted_mean, plain.weighted_lost) == (plain, None, None)
    assert weighted.weighted_mean == pytest.approx(weighted.mean_misses)


def test_a_weight_of_zero_is_tried_last_and_then_the_lexicon():
    guesser = Guesser(lexicon=["RAT"], weights={"BAT": 0, "CAT": 1e308, "FAT": 0, "HAT": 1e307})
    assert [letter for letter in guesser.play("RAT").guesses if letter not in "AT"] == [*"CHBFR"]
    assert audit(weights={"CAT": 1}, secrets=["RAT"]).weighted_mean is None


def test_the_likely_guesser_wins_common_words_and_names_without_seeing_the_secrets():
    secrets = ["BATMAN", "BRAZIL", "BLUEMONKEY", "HORSE"]
    result = audit(secrets=secrets, lives=6)
    assert result.lost == 0
    assert result.games[0] == Guesser().play("BATMAN", lives=6)


def test_the_words_of_a_phrase_share_their_letters():
    guesser = Guesser(lexicon=["CAT", "COT", "CUT", "DOG", "DIG", "TUG"])
    hint = guesser.hint(Puzzle("C_T/__G", missed="A"))
    assert hint.words == (("C_T", {"COT": 0.5, "CUT": 0.5}), ("__G", {"DOG": 0.5, "DIG": 0.5}))
    assert (hint.letter, hint.chances["O"]) == ("D", 0.75)
    hint = guesser.hint(Puzzle("_/C_T'_"))
    assert {"A", "CAT", "COT", "CUT", "D", "I", "M", "S"} < {*hint.candidates}
    assert [(word, [*fit][:2]) for word, fit in hint.words] == [
        ("_", ["A", "I"]),
        ("C_T", ["CUT", "CAT"]),
        ("_", ["S", "M"]),
    ]


@pytest.mark.parametrize("likely", [True, False])
def test_any_letter_can_stand_beside_a_hyphen_or_an_apostrophe(likely):
    guesser = Guesser(likely=likely)
    for pattern in ["_-SHIRT", "_-RAY", "ROCK/'_'/ROLL", "_'CLOCK", "JAY-_", "PLAN/_"]:
        assert all(0 < chance < 1 for chance in guesser.hint(Puzzle(pattern)).chances.values())
    assert guesser.hint(Puzzle("NE'__")).chances["L"] < 1
    assert guesser.guess(Puzzle("_-RAY")) == "X"
    assert "X" in guesser.play("x-ray").guesses[:3]


@pytest.mark.parametrize("secret", ["x-ray", "rock 'n' roll", "t-shirt", "o'clock", "ma'am"])
def test_words_with_hyphens_and_apostrophes_are_won_on_six_lives(secret):
    assert Guesser().play(secret, lives=6).won


@pytest.mark.parametrize("strategy", ["planned", "frequency"])
@pytest.mark.parametrize("unit", [5e-324, 1e-310, 5e307])
def test_only_the_ratios_of_weights_matter(unit, strategy):
    weights = {"BAT": unit, "CAT": 3 * unit}
    hint = Guesser(weights=weights, strategy=strategy).hint(Puzzle("_AT", lives=1))
    assert (hint.letter, hint.chances["C"]) == ("C", pytest.approx(0.75))
    assert hint.words[0][1] == pytest.approx({"CAT": 0.75, "BAT": 0.25})
    assert audit(weights=weights, lives=1, strategy=strategy).weighted_lost == pytest.approx(0.25)


def test_tiny_weights_count_once_the_heavy_word_is_ruled_out():
    guesser = Guesser(weights={"BAT": 1e-310, "CAT": 1, "HAT": 3e-310})
    assert guesser.hint(Puzzle("_AT")).chances["C"] == 1
    hint = guesser.hint(Puzzle("_AT", missed="C"))
    assert (hint.letter, hint.chances["H"]) == ("H", pytest.approx(0.75))


def test_our_lexicons_have_the_likely_secrets_and_any_other_list_is_the_whole_truth():
    puzzle = Puzzle("MON_AY")
    assert Guesser().guess(puzzle) == Guesser(lexicon=load_lexicon()).guess(puzzle) == "D"
    assert Guesser(likely=False).candidates(puzzle) == []
    assert Guesser(lexicon=["MONWAY"]).candidates(puzzle) == ["MONWAY"]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_plays_phrases(strategy):
    secrets = ["don't tug a dog-cat", "zz top", "cot"]
    result = audit(lexicon=["CAT", "COT", "DOG"], secrets=secrets, lives=26, strategy=strategy)
    assert (result.lost, list(result.by_length())) == (0, [3, 5, 14])
    assert repr(result) == "<Audit: 3 games, 0 lost>"
    assert repr(audit(lexicon=["CAT"])) == "<Audit: 1 game, 0 lost>"


@pytest.mark.parametrize("seed", range(8))
def test_the_kernel_chooses_as_well_as_a_plain_search(seed):
    chance = random.Random(seed)
    words = tuple(sorted(chance.sample(enable(3 + seed % 2), 40)))
    lives = 2 + seed % 3
    letter = Guesser(lexicon=Lexicon(words)).guess(Puzzle("_" * len(words[0]), lives=lives))
    losses = {c: twins.losses_after(words, c, lives, narrow=True) for c in set("".join(words))}
    assert losses[letter] == min(losses.values())


def test_words_of_the_longest_length_are_told_apart():
    words = ["A" * place + "B" + "A" * (63 - place) for place in range(64)] + ["C" * 64]
    assert audit(lexicon=Lexicon(words), lives=2).lost == 0


def test_planning_loses_fewer_of_enable_s_four_letter_words():
    words = Lexicon(enable(4))
    assert audit(lexicon=words, lives=6, strategy="frequency").lost == 2240
    assert audit(lexicon=words, lives=6).lost <= 2111


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_an_audit_is_the_same_as_playing_each_game(strategy):
    listed = Lexicon(enable(4)[::40] + enable(6)[::300])
    secrets = Lexicon([*listed.words[::8], "ZZYX", "ABACUS", "QI"])
    guesser = Guesser(lexicon=listed, strategy=strategy)
    result = audit(lexicon=listed, secrets=secrets, lives=4, strategy=strategy)
    assert result.games == tuple(guesser.play(word, lives=4) for word in secrets)
    assert all(game.won or game.misses == 4 for game in result.games)


def test_a_player_is_asked_once_for_each_position():
    asked = []

    def alphabetical(puzzle, candidates):
        asked.append(puzzle)
        assert list(candidates) == [word for word in words if twins.fits(word, puzzle)]
        return puzzle.unguessed[0].lower()

    words = sorted(enable(3)[::20] + enable(5)[::400])
    result = audit(lexicon=words, secrets=[*words, "ABBA"], strategy=alphabetical, lives=6)
    assert len(asked) == len(set(asked))
    assert all(ENGLISH.letters.startswith(game.guesses) for game in result.games)
    assert all(game.won or game.misses == 6 for game in result.games)


@pytest.mark.parametrize("guess", ["A", "BC", "", "3", None])
def test_an_illegal_guess_names_the_position(guess):
    def player(puzzle, candidates):
        return guess if puzzle.missed else "A"

    with pytest.raises(IllegalError, match=f"{guess!r} at .*'____', missed='A', lives=5"):
        audit(lexicon=["BILL"], strategy=player, lives=6)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_wrapped_guesser_plays_as_the_built_in_does(strategy):
    given = {"lexicon": enable(4)[::40], "secrets": [*enable(4)[::200], "ZZYX"], "lives": 4}
    guesser = Guesser(lexicon=given["lexicon"], strategy=strategy)
    wrapped = audit(strategy=lambda puzzle, words: guesser(puzzle, words[::-1]), **given)
    assert wrapped == audit(strategy=strategy, **given)


def test_a_guesser_skips_given_words_that_do_not_fit():
    assert Guesser(lexicon=["CAT"])(Puzzle("_AT"), ["bat", "BAT", "CATS", "COT", "3AT"]) == "B"
    assert Guesser(lexicon=["CAT"])(Puzzle("_/CUT"), ["O", "CAT"]) == "O"


def test_a_search_out_of_time_gives_a_letter_and_does_not_remember_it():
    guesser, puzzle = Guesser(lexicon=Lexicon(enable(5))), Puzzle("_____", lives=6)
    assert guesser.guess(puzzle, seconds=0) in "SEARO"
    assert not guesser._remembered
    assert guesser.guess(puzzle) == Guesser(lexicon=Lexicon(enable(5))).guess(puzzle)


def test_an_unlisted_word_goes_to_the_fallback_and_then_to_the_letter_model():
    guesser = Guesser(
        lexicon=Lexicon(["JAZZ"]), fallback=Lexicon(["QUIZ", "QUIT", "QUIP", "SQUID"])
    )
    assert guesser.hint(Puzzle("____")).candidates == ("JAZZ",)
    assert guesser.hint(Puzzle("____", missed="A")).candidates == ("QUIP", "QUIT", "QUIZ")
    hint = guesser.hint(Puzzle("Q_IZZ"))
    assert (hint.letter, hint.candidates) == ("U", ())


def test_a_hint_gives_each_letter_s_chance_and_the_commonest_words():
    hint = Guesser(lexicon=Lexicon(["CAT", "BAT", "QAT", "TAT"])).hint(Puzzle("_AT", missed="Z"))
    assert hint.commonest(2) == ["CAT", "BAT"]
    assert (hint.chances["C"], hint.chances["E"]) == (pytest.approx(1 / 3), 0)
    assert set(hint.chances) == set(ENGLISH.letters) - set("ATZ")


def test_an_unknown_strategy_is_refused():
    with pytest.raises(InputError, match="planned, frequency, letters"):
        Guesser(strategy="psychic")
    with pytest.raises(InputError, match="planned, frequency, letters"):
        audit(strategy="psychic")


@pytest.mark.parametrize(
    ("puzzle", "tolerance"),
    [
        (Puzzle("_"), 1e-4),
        (Puzzle("ABA_D_NED", missed="S"), 1e-4),
        (Puzzle("AB_T_NTIONS"), 1e-4),
        (Puzzle("_B___", missed="CDFGHJKMNPQVWXZ"), 0.02),  # more fillings than particles
    ],
)
def test_the_letter_model_agrees_with_a_plain_one(puzzle, tolerance):
    words = load_lexicon().words[:600]
    expected = twins.PlainModel(words).chances(puzzle)
    assert LetterModel(words, ENGLISH).chances(puzzle) == pytest.approx(expected, abs=tolerance)


def test_a_list_with_too_many_contexts_gets_a_shorter_memory(monkeypatch):
    words, puzzle = load_lexicon().words[:600], Puzzle("ABA_D_NED")
    monkeypatch.setattr(twins, "MEMORY", 1)
    monkeypatch.setattr(letter_model, "MOST_CONTEXTS", len(ENGLISH.letters) + 1)
    expected = twins.PlainModel(words).chances(puzzle)
    assert LetterModel(words, ENGLISH).chances(puzzle) == pytest.approx(expected, abs=1e-4)


def test_the_letter_model_wins_most_games_on_words_it_never_saw():
    words = enable(9) + enable(10)
    result = audit(
        lexicon=Lexicon(words[::2]), secrets=Lexicon(words[1::1500]), lives=6, strategy="letters"
    )
    assert result.lost <= len(result.games) // 4


def test_the_letter_model_copes_with_the_longest_pattern():
    chances = LetterModel(["A"], ENGLISH).chances(Puzzle("ZQ" * 16 + "_" * 32))
    assert all(0 < chance <= 1 for chance in chances.values())
