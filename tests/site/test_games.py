"""The games' files in the pack, and the fixtures that test the browser's rules against Python's.

After a change to the rules, write the cases again with `python -m tests.site.test_games`.
"""

import gzip
import json
from datetime import date, timedelta
from pathlib import Path
from random import Random

from anadrome import UnavailableError
from anadrome.guessing import Position, evil_reply, hint, review
from anadrome.guessing.puzzles import daily_secret, daily_secrets, puzzle_code
from anadrome.jotto import Jotto
from anadrome.lexicon import load_lexicon
from anadrome.site.games import game_part, guessing_file
from anadrome.site.pack_folder import PackFolder
from anadrome.wordle import Wordle

FIXTURES = Path(__file__).parents[1] / "fixtures"

# Repeated letters, anagrams and words that differ by one letter. The last few have no weight.
WORDS = """THERE THREE THESE THOSE WATCH MATCH CATCH PATCH BATCH LATCH HATCH LARGE GLARE REGAL LAGER
    BELOW ELBOW BOWEL ERROR ELDER GEESE EERIE GLASS SISSY SMILE TASTE STATE CRANE MOIST CLAMP MAMMA
    LLAMA ALLAY SALSA BALSA NATCH RATCH ARGLE XYLYL""".split()  # noqa: SIM905
WEIGHTS = {word: (30, 4, 1)[at % 3] for at, word in enumerate(WORDS[:-4])}
VARIANTS = {
    "4": "EAST SEAT EATS TEAS BALL CALL FALL HALL TALL WALL NOON MOON SOON DEED FROG CHIN ZOON",
    "6": """BETTER LETTER SETTER BITTER BUTTER BATTER MATTER SILENT LISTEN ENLIST TINSEL BANANA
        GARDEN DANGER RANGED PLUMBS RATTER INLETS""",
    "8": """TRIANGLE INTEGRAL RELATING ALERTING FIGHTING LIGHTING SIGHTING RIGHTING BASEBALL
        FOOTBALL ASSESSES REASSESS COMPUTER COMMUTER MOUNTAIN FOUNTAIN TANGLIER NIGHTIES""",
    "es": """SUEÑO SUENO DUEÑO CAÑON CANON MONOS MOÑOS SEÑOR SEÑAL NIÑEZ ARBOL LABOR PERRO CERRO
        BERRO AÑEJO ÑOÑEZ ZURRO""",
}


def small(rules, **options):
    return rules(weights=WEIGHTS, guesses=WORDS, **options)


def small_files():
    games = [small(Wordle), small(Jotto)]
    return {game.name.lower(): json.loads(guessing_file(game)) for game in games}


def case(game, chance, words=WORDS):
    """A few random turns, and all that the browser must work out from them."""
    secret = chance.choice(words)
    *played, guess = chance.sample([word for word in words if word != secret], chance.randint(1, 3))
    turns = [(word, game.reply(word, secret)) for word in played]
    advice, position = hint(game, turns), Position(game, turns)
    facts = {
        "game": game.name.lower(),
        "secret": secret,
        "turns": [turn._asdict() for turn in position.turns],
        "chances": {word: round(chance, 9) for word, chance in advice.chances.items()},
        "widened": advice.widened,
        "unlisted": advice.unlisted,
        "guess": guess,
    }
    if isinstance(game, Wordle):
        facts["objection"] = game._with(hard=True).objection(guess, position.turns)
    if secret in game.weights:
        last = review(game, secret, [*played, guess]).turns[-1]
        facts |= {"bits": round(last.played.bits, 9), "luck": last.luck}
    return facts


def cases():
    chance = Random(1)
    days = [date(1970, 1, 1) + timedelta(1500 * step) for step in range(20)]
    return {
        "codes": {word: puzzle_code(word) for word in [*WORDS[:8], "AAAAA", "ZZZZZ"]},
        "daily": {str(day): daily_secret(small(Wordle), day) for day in days},
        "positions": [case(small(rules), chance) for rules in (Wordle, Jotto) for _ in range(40)],
    }


def evil_case(game, chance):
    """Two guesses at random, and then a candidate each turn, until the secret is cornered."""
    position, left = Position(game), []
    while not (position.turns and game.wins(position.turns[-1].reply)):
        guess = chance.choice(position.candidates if left[1:] else game.guesses)
        position = position.after(guess, evil_reply(position, guess))
        left.append(len(position.candidates))
    guesses, replies = zip(*position.turns, strict=True)
    return {"guesses": guesses, "replies": replies, "left": left}


def variant(text, language):
    """The files and the cases of small games in another length or language."""
    chance, words = Random(1), text.split()
    weights = {word: (30, 4, 1)[at % 3] for at, word in enumerate(words[:-2])}
    games = [rules(weights=weights, guesses=words, language=language) for rules in (Wordle, Jotto)]
    return {
        "language": language,
        "length": games[0].length,
        "files": {game.name.lower(): json.loads(guessing_file(game)) for game in games},
        "positions": [case(game, chance, words) for game in games for _ in range(8)],
        "evil": [evil_case(games[0], chance) for _ in range(6)],
    }


def variants():
    return {name: variant(text, "es" if name == "es" else "en") for name, text in VARIANTS.items()}


def as_text(data):
    """JSON with one case to a line."""
    return json.dumps(data).replace('{"game"', '\n{"game"').replace(" \n", "\n") + "\n"


def test_the_layout_is_still_that_of_the_sample():
    assert small_files() == json.loads((FIXTURES / "pack-games-1.json").read_text())


def test_the_browsers_cases_are_what_python_gives():
    assert as_text(cases()) == (FIXTURES / "guessing-cases.json").read_text()
    assert as_text(variants()) == (FIXTURES / "guessing-variants.json").read_text()


def english(game):
    part = game_part(game, load_lexicon(), folder := PackFolder())
    return part, json.loads(gzip.decompress((folder.path / part.files[0]).read_bytes()))


def test_english_games_allow_todays_words_and_jotto_keeps_its_openings():
    jotto, four = english("jotto")[1], english("wordle4")[1]
    assert jotto["weights"][jotto["words"].index("EMAIL")] == 0
    assert jotto["openings"]["usual"][""]
    assert "BLOG" in four["words"]
    assert {len(word) for word in four["words"] + four["daily"]} == {4}


def test_wordles_file_has_the_likely_secrets_the_daily_words_and_the_openings():
    game, lists = Wordle(), english("wordle")[1]
    weighted = zip(lists["words"], lists["weights"], strict=True)
    assert {word: weight for word, weight in weighted if weight} == game.weights
    assert lists["daily"] == daily_secrets(Wordle())
    openings = lists["openings"]["usual"]
    for turns in ("", f"{openings[''][0]}:BBBBB"):
        assert openings[turns][:5] == [guess.word for guess in hint(game, turns).guesses]


def test_without_the_times_lists_wordles_file_says_which_words_it_has(monkeypatch):
    def offline(source):
        raise UnavailableError("No network.")

    assert "lexicon" not in english("wordle")[1]
    monkeypatch.setattr("anadrome.wordle.lists.fetch", offline)
    part, lists = english("wordle")
    assert (part.missing, lists["lexicon"], len(lists["words"])) == ("No network.", "enable", 8636)


if __name__ == "__main__":
    (FIXTURES / "guessing-cases.json").write_text(as_text(cases()))
    (FIXTURES / "guessing-variants.json").write_text(as_text(variants()))
