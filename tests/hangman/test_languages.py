"""Hangman on alphabets of 27, 32 and 33 letters. The last needs a second block in the kernels."""

import random
import re

import pytest

from anadrome import IllegalError, InputError, MalformedError
from anadrome.hangman import Dealer, Guesser, Puzzle, audit, everyday_secrets
from anadrome.hangman.letter_model import LetterModel
from anadrome.hangman.likely import likely_weights
from anadrome.lexicon import Lexicon, language_of
from anadrome.lexicon.forms import Form, FormTable
from anadrome.site.games import hangman_file
from tests.hangman import twins

in_each_language = pytest.mark.parametrize("language", [*map(language_of, ["es", "pl", "ru"])])


def made_up(letters, length, count, seed):
    chance = random.Random(seed)
    return tuple(sorted({"".join(chance.choices(letters, k=length)) for _ in range(count)}))


def spanish():
    forms = {word: Form((word.lower(),)) for word in ["SUEÑO", "PUERTA", "ÑANDUTI"]}
    forms["SUEÑOS"] = Form(("sueños",), "sueño")
    return Lexicon._of_sorted(
        sorted(forms), "palabras", None, language_of("es"), FormTable.of(forms)
    )


@in_each_language
@pytest.mark.parametrize("seed", range(4))
def test_the_kernel_chooses_as_well_as_a_plain_search(language, seed):
    words = made_up(language.letters + language.letters[-3:] * 6, 3, 40, seed)
    lives = 2 + seed % 3
    guesser = Guesser(lexicon=words, language=language)
    letter = guesser.guess(Puzzle("___", lives=lives, language=language))
    losses = {c: twins.losses_after(words, c, lives, narrow=True) for c in set("".join(words))}
    assert losses[letter] == min(losses.values())


@in_each_language
@pytest.mark.parametrize("lives", [1, 2, 3])
def test_a_weighted_plan_on_the_alphabets_ends_loses_the_least_weight(language, lives):
    words = made_up(language.letters[0] + language.letters[-3:], 3, 30, lives)
    weights = {word: 1 + 7 * place % 50 for place, word in enumerate(words)}
    result = audit(lexicon=words, language=language, weights=weights, lives=lives, jobs=1)
    least = twins.least_weight_lost(weights, lives) / sum(weights.values())
    assert result.weighted_lost == pytest.approx(least)


@in_each_language
def test_a_search_may_go_as_deep_as_the_alphabet(language):
    result = audit(lexicon=[*language.letters], language=language, lives=26, jobs=1)
    assert result.lost == len(language.letters) - 26


@in_each_language
def test_the_letter_model_agrees_with_a_plain_one(language):
    words = made_up(language.letters, 5, 200, 0)
    puzzle = Puzzle(f"_{language.letters[-2]}_", missed=language.letters[0], language=language)
    expected = twins.PlainModel(words, len(language.letters)).chances(puzzle)
    assert LetterModel(words, language).chances(puzzle) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(
    ("typed", "language", "pattern"),
    [
        ("caf_ é_", "en", "CAF_/E_"),
        ("a ñ _", "es", "AÑ_"),
        ("an\u0303_", "es", "AÑ_"),
        ("b ä _ m e", "de", "BAE_ME"),
        ("ещё р_ _", "ru", "ЕЩЁ/Р__"),
    ],
)
def test_a_pattern_is_folded(typed, language, pattern):
    assert Puzzle(typed, language=language).pattern == pattern


def test_letters_that_are_not_the_languages_are_refused():
    with pytest.raises(MalformedError, match="Use Polish letters"):
        Puzzle("q__", language="pl")
    with pytest.raises(MalformedError, match="is spelt 'AE'"):
        Puzzle("___", missed="ä", language="de")
    with pytest.raises(MalformedError, match="from А to Я"):
        Dealer(["кот"], language="ru").deal().guess_letter("K")
    with pytest.raises(IllegalError, match='Give the puzzle `language="es"`'):
        Guesser(lexicon=spanish()).hint(Puzzle("sueñ_"))
    with pytest.raises(InputError, match="The secrets are in Spanish"):
        audit(lexicon=["dream"], secrets=spanish())


def test_an_evil_game_and_a_phrase_are_played_in_russian():
    game = Dealer(["ёж", "уж"], language="ru").deal(evil=True)
    assert [game.guess_letter(letter) for letter in "ЖЁУ"] == [True, False, True]
    guesser = Guesser(lexicon=["кто", "то", "ещё"], language="ru")
    assert guesser.play("кто-то ещё").misses == 0


def test_englishs_usual_words_are_not_favoured_in_another_language():
    [(_, chances)] = Guesser(lexicon=spanish()).hint(Puzzle("_/SUEÑO", language="es")).words
    assert len(set(chances.values())) == 1


def test_the_likely_secrets_go_by_the_languages_frequencies_and_stems():
    weights = likely_weights(spanish())
    assert weights["SUEÑO"] > weights["MAÑANA"] > weights["SUEÑOS"] > weights["ÑANDUTI"]
    assert set(Dealer(everyday_secrets(lexicon=spanish())).secrets) == {"PUERTA", "SUEÑO"}


def test_the_pack_keeps_the_likeliest_words_of_a_big_lexicon(monkeypatch):
    monkeypatch.setattr("anadrome.site.games.MOST_HANGMAN_WORDS", 3000)
    _, secrets, *lines = hangman_file(spanish()).decode().splitlines()
    words = [""]
    for shared, rest in re.findall("([a-z])([^a-z]*)", "".join(lines[::2])):
        words.append(words[-1][: ord(shared) - ord("a")] + rest)
    weights = likely_weights(spanish())
    lightest = min(weights[word] for word in words[1:])
    assert set(words[1:]) == {word for word, weight in weights.items() if weight >= lightest}
    assert (secrets, 2000 < len(words[1:]) <= 3000) == ("PUERTA SUEÑO", True)
