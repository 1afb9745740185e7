from math import log2

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from anadrome.guessing import ConflictError, Correction, appraisal, hint, review
from anadrome.jotto import Jotto
from anadrome.lexicon.common import is_unfit
from anadrome.wordle import Wordle

ANSWERS = "BATCH CATCH CRANE HATCH LATCH MATCH MOIST PATCH SHOUT SMILE WATCH".split()  # noqa: SIM905
OTHERS = "BALSA BALAS CLAMP GLARE GLASS LAGER LARGE REGAL SALSA".split()  # noqa: SIM905
WORDLE = Wordle(answers=ANSWERS, guesses=OTHERS)
JOTTO = Jotto(answers=ANSWERS + OTHERS)


def fitting(game, turns, words):
    return {w for w in words if all(game.reply(guess, w) == reply for guess, reply in turns)}


def test_a_family_is_split_by_a_word_outside_it():
    advice = hint(WORDLE, ["hatch:BGGGG"])
    assert advice.candidates[:2] == ("WATCH", "MATCH")
    assert advice.remaining == 6
    assert advice.most_bits == pytest.approx(log2(6))
    best = advice.guesses[0]
    assert (best.word, best.worst, best.candidate) == ("CLAMP", 3, False)
    assert best.bits == pytest.approx(log2(6) - 1 / 3)
    assert best.expected == pytest.approx(13 / 6)


def test_it_widens_to_allowed_words_and_tries_the_commonest_first():
    advice = hint(WORDLE, ["batch:GGBBB"], count=1)
    assert advice.widened
    assert advice.candidates == ("BALSA", "BALAS")
    assert [guess.word for guess in advice.guesses] == ["BALSA"]


def test_anagrams_at_five_jots_are_tried_in_turn():
    advice = hint(JOTTO, [("glare", 5), ("large", 5)])
    assert set(advice.candidates) == {"LAGER", "REGAL"}
    assert (advice.guesses[0].expected, advice.guesses[0].worst) == (1.5, 2)


@pytest.mark.parametrize(
    "turns", ["", "crane:2", "crane:2 moist:2 plumb:1", "below:4 moist:1 jumpy:0"]
)
def test_one_word_stands_for_its_anagrams(turns):
    advice = hint(Jotto(likely=False), turns)
    assert len({"".join(sorted(guess.word)) for guess in advice.guesses}) == 5
    for guess in advice.guesses:
        anagrams = [word for word in advice.candidates if sorted(word) == sorted(guess.word)]
        polite = [word for word in anagrams if not is_unfit(word)]
        assert polite[:1] == [guess.word] * guess.candidate


def test_an_anagram_of_the_best_guess_is_as_good():
    game = Jotto(likely=False)
    assert hint(game).guesses[0].word == "CARED"
    assert review(game, "moist", ["cedar"]).skill == 100


@pytest.mark.parametrize(
    ("game", "turn"), [(WORDLE, "smile:GGGGG"), (WORDLE, "qwert:GGGGG"), (JOTTO, "smile:5")]
)
def test_a_solved_game_needs_no_guess(game, turn):
    advice = hint(game, [turn])
    assert (advice.solved, advice.candidates, advice.guesses) == (True, (turn[:5].upper(),), ())


def test_hard_mode_advises_only_legal_guesses():
    hard = Wordle(answers=ANSWERS, guesses=OTHERS, hard=True)
    assert all(guess.word.endswith("ATCH") for guess in hint(hard, ["hatch:BGGGG"]).guesses)


def test_advice_goes_on_past_the_limit():
    best = hint(WORDLE, ["moist:BBBBY"] * 7).guesses[0]
    assert best.chance == 0
    assert best.expected > 1


def conflict(game, turns):
    with pytest.raises(ConflictError) as raised:
        hint(game, turns)
    return raised.value


def test_a_conflict_names_only_the_turns_in_it():
    error = conflict(WORDLE, ["moist:BBBBY", "crane:YBBBB", "batch:BGGGG"])
    assert error.corrections == (Correction(1, "CRANE", "YBYBB"),)
    assert "turn 2 was CRANE:YBYBB, not CRANE:YBBBB" in str(error)
    assert 0 not in error.turns


def test_one_turn_far_out_is_likelier_than_two_slips():
    assert len(conflict(Jotto(), ["glass:0", "slags:3"]).corrections) == 1


def test_a_mistyped_guess_is_put_right():
    error = conflict(WORDLE, ["hatch:BGGGG", "mathc:BGGGG"])
    assert error.corrections == (Correction(1, "MATCH", "BGGGG"),)


@given(st.sampled_from([WORDLE, JOTTO]), st.data())
def test_any_replies_get_advice_or_a_cure(game, data):
    turn = st.tuples(st.sampled_from(game.guesses), st.sampled_from(game.replies[:-1]))
    secret = data.draw(st.sampled_from(game.guesses))
    honest = st.sampled_from(game.guesses).map(lambda guess: (guess, game.reply(guess, secret)))
    turns = data.draw(st.lists(honest | turn, min_size=1, max_size=5))
    assume(secret not in dict(turns))
    if words := fitting(game, turns, game.answers) or fitting(game, turns, game.guesses):
        assert set(hint(game, turns).candidates) == words - set(dict(turns))
        return
    error = conflict(game, turns)
    at_odds = [turns[at] for at in error.turns]
    assert not fitting(game, at_odds, game.guesses)
    for spare in range(len(at_odds)):
        assert fitting(game, at_odds[:spare] + at_odds[spare + 1 :], game.guesses)
    for at, guess, reply in error.corrections:
        turns[at] = guess, reply
    assert fitting(game, turns, game.guesses)


def test_one_string_may_hold_all_the_turns():
    assert hint(WORDLE, "crane:YBYBB, moist BBBBY") == hint(WORDLE, ["crane:YBYBB", "moist:BBBBY"])


def test_one_job_means_one_thread(monkeypatch):
    asked = []

    def map_threads(work, chunks, jobs):
        asked.append(jobs)
        return map(work, chunks)

    monkeypatch.setattr(appraisal, "_usual_attempts", lambda *_: [])
    monkeypatch.setattr(appraisal, "map_threads", map_threads)
    hint(JOTTO, jobs=1)
    review(JOTTO, "lager", "smile, lager", jobs=1)
    assert set(asked) == {1}
