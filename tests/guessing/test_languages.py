"""Games in other alphabets: a language's, or a user's own symbols."""

import json
import pickle
import random
import unicodedata
from itertools import product
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from anadrome import InputError, LimitError
from anadrome.guessing import ConflictError, Game, Position, hint, plan, review, verify
from anadrome.guessing.puzzles import puzzle_code, puzzle_secret
from anadrome.guessing.replies import reply_codes
from anadrome.jotto import Jotto
from anadrome.lexicon import Lexicon, language_of, store
from anadrome.server.app import create_app
from anadrome.wordle import Wordle
from tests.guessing import test_weights
from tests.guessing.plain import obeys, small_game, weighted
from tests.guessing.test_planning import agree_with_brute_force, cramped, verified  # noqa: F401
from tests.homes import move_home

SPANISH = "sueño sueno cañón canon árbol monos moños perro avión señor".split()  # noqa: SIM905
# Each has its alphabet's first and last letters. Russian's last two need a sixth bit.
LETTERS = {"es": "ÑAZNBYCXDW", "ru": "ЯЁЮАЭБЬВЫГ"}


def spanish(rules=Wordle, **options):
    return rules(lexicon=Lexicon(SPANISH, language="es"), **options)


@pytest.mark.parametrize(("seed", "code"), list(enumerate([*LETTERS] * 6)))
def test_the_search_agrees_with_brute_force(code, seed, verified, cramped):  # noqa: F811
    game = small_game(seed, 5, LETTERS[code], code)
    agree_with_brute_force(game, verified)
    test_weights.agree_with_brute_force(weighted(game, seed))


@pytest.mark.parametrize(("code", "length"), list(product(LETTERS, (4, 8))))
def test_tables_and_hard_mode_follow_the_plain_rules(code, length):
    chance, letters = random.Random(1), language_of(code).letters
    words = ["".join(chance.choices(letters, k=length)) for _ in range(60)]
    for rules in (Jotto, Wordle):
        game = rules(answers=words, language=code)
        plain = [[game._codes[game.reply(guess, secret)] for guess in words] for secret in words]
        assert reply_codes(game, words, words).tolist() == plain
    hard = Wordle(answers=words, language=code, hard=True)
    for guess in words:
        turn = guess, hard.reply(guess, words[0])
        assert Position(hard, [turn]).legal == tuple(w for w in hard.guesses if obeys(w, *turn))


def test_what_is_typed_folds_into_the_games_language():
    game, apart = spanish(), unicodedata.normalize("NFD", "cañón GGBGG")
    assert game.reply("sueño", "sueno") == Wordle.reply("sueño", "sueno", "es") == "GGGBG"
    assert Wordle.reply("sueño", "sueno") == game.reply("avión", "avion") == "GGGGG"
    assert Wordle.reply("größe", "GROESSE", "de") == "GGGGGGG"
    assert hint(game, apart).candidates == ("CANON",)
    assert review(spanish(Jotto), "señor", "árbol, señor").won
    assert pickle.loads(pickle.dumps(game)) == game != spanish(hard=True)


def test_a_slip_may_be_of_any_letter():
    with pytest.raises(ConflictError) as conflict:
        hint(spanish(), "senor:YBGGB monos:GGBGG")
    assert conflict.value.corrections[0].guess == "SEÑOR"


def test_files_are_read_in_the_language(cli, tmp_path):
    (words := tmp_path / "words.txt").write_text("\n".join(SPANISH), "utf-8")
    game, out = ["--answers", words, "--language", "es"], tmp_path / "plan.txt"
    total = cli("wordle", "plan", *game, "--out", out, "--json").json["total"]
    assert cli("wordle", "verify", out, *game, "--json").json["total"] == total
    assert "SUEÑO" in out.read_text("utf-8")
    assert "--language" in cli("wordle", "hint", "--answers", words).err
    assert cli("wordle", "reply", "sueño", "sueno", "--lexicon", "es").out == "GGGBG\n"


def test_an_installed_lexicon_serves_the_routes(tmp_path, monkeypatch):
    move_home(monkeypatch, tmp_path / "home")
    store.save(Lexicon(SPANISH, name="mio", language="es"), "mio")
    client = TestClient(create_app())

    def post(route, **body):
        return client.post(f"/api/{route}?lexicon=mio", json=body).json()

    assert post("jotto/reply", guess="cañón", secret="canon") == {"reply": 4}
    turns = [{"guess": "canón", "reply": "GGBGG"}]
    assert post("wordle/hint", turns=turns)["candidates"] == ["CAÑON"]
    puzzle = post("wordle/puzzle")["puzzle"]
    secret = post("wordle/play", puzzle=puzzle, resign=True)["secret"]
    assert post("wordle/play", puzzle=puzzle, guesses=[secret.lower()])["won"]
    assert client.post(f"/api/jotto/hint?lexicon={__file__}", json={}).status_code == 400


def test_likely_secrets_go_by_the_languages_frequencies():
    game = spanish(likely=True)
    assert game.weights["PERRO"] > game.weights["MOÑOS"]
    assert hint(game).everyday.word in game.answers


@pytest.mark.parametrize(("length", "word"), [(4, "BLOG"), (5, "EMAIL"), (8, "INTERNET")])
def test_todays_english_has_likely_secrets_with_no_download(length, word, monkeypatch):
    monkeypatch.delattr("anadrome.wordle.lists.fetch")
    assert word in Wordle(lexicon="en", length=length).weights


def test_a_puzzles_code_is_the_one_that_the_browser_reads():
    links = json.loads((Path(__file__).parents[1] / "fixtures/set-words-links-2.json").read_bytes())
    english = type("Twin", (), {"code": "en"})  # English is given version 1, so this stands in
    assert puzzle_code("GARDEN", english) in links
    game = Jotto(answers=["ёлка", "язык"], language="ru")
    assert [puzzle_secret(game, puzzle_code(w, game.language)) for w in game.answers] == [
        *game.answers
    ]


class Bulls(Game):
    sums_letters = True
    replies = tuple(range(5))

    @staticmethod
    def reply(guess, secret):
        return sum(map(str.__eq__, guess, secret))


@pytest.mark.parametrize("symbols", ["01", "1=+", "<&🔴Й"])
def test_a_users_game_may_use_any_symbols(symbols, tmp_path):
    words = random.Random(1).sample([*map("".join, product(symbols, repeat=4))], 9)
    game = Bulls(answers=iter(words), weights=dict.fromkeys(words, 2))
    assert game.answers == tuple(sorted(words))
    assert pickle.loads(pickle.dumps(game))._symbols == "".join(sorted(symbols))
    test_weights.agree_with_brute_force(game)
    plan(game).save(tmp_path / "plan.txt")
    assert verify(game, tmp_path / "plan.txt").lines == plan(game).lines
    position = Position(game, [(words[0], game.reply(words[0], words[1]))])
    assert words[1] in hint(game, str(position)).candidates
    assert review(game, words[1], " ".join(words[:2])).won


def test_symbols_that_cannot_work_are_refused():
    with pytest.raises(InputError, match="',' cannot be part"):
        Bulls(answers=["1,23"])
    with pytest.raises(LimitError, match="128 symbols"):
        Bulls(answers=[chr(0x4E00 + at) * 4 for at in range(128)])
    with pytest.raises(InputError, match="'7777' is not a word"):
        hint(Bulls(answers=["1234"]), "7777:0")
    with pytest.raises(InputError, match="not a word"):
        Wordle(answers=["cr4ne"])
