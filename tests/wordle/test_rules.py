import pytest

from anadrome import IllegalError, InputError, MalformedError, UnavailableError
from anadrome.guessing import Turn
from anadrome.guessing.notation import parse_guess
from anadrome.lexicon import Lexicon, load_lexicon, store
from anadrome.lexicon.catalog import OFFERS
from anadrome.wordle import Wordle, lists


@pytest.mark.parametrize(
    ("guess", "secret", "reply"),
    [
        ("crane", "CRANE", "GGGGG"),
        ("speed", "abide", "BBYBY"),
        ("speed", "erase", "YBYYB"),
        ("geese", "those", "BBBGG"),
        ("allee", "label", "YYYGB"),
        ("noon", "onto", "YYYB"),
        ("assesses", "sessions", "BYGYYBBG"),
    ],
)
def test_replies(guess, secret, reply):
    assert Wordle.reply(guess, secret) == reply


@pytest.mark.parametrize("pair", [("crane", "cranes"), ("cat", "dog"), ("cr4ne", "crane")])
def test_a_reply_needs_two_playable_words(pair):
    with pytest.raises(InputError):
        Wordle.reply(*pair)


def test_the_default_lists_are_those_of_the_times():
    game = Wordle(likely=False)
    assert (len(game.answers), len(game.guesses), game.limit) == (2309, 14855, 6)
    assert "AGORA" in set(game.guesses) - set(game.answers)


def test_without_those_lists_it_fails_and_names_the_way_on(monkeypatch, cli):
    def offline(source):
        raise UnavailableError("No network.")

    on_enable = Wordle(lexicon="enable")
    monkeypatch.setattr(lists, "fetch", offline)
    weighted = [{"lexicon": lexicon, "likely": True} for lexicon in ("enable", ["crane"])]
    for options in {}, {"likely": False}, {"answers": ["crane"]}, {"guesses": ["crane"]}, *weighted:
        with pytest.raises(UnavailableError, match="No network"):
            Wordle(**options)
    status, out, err = cli("wordle", "hint", "--json")
    assert (status, out) == (1, "")
    assert (
        err == "Error: No network. To play on other words, use --lexicon enable without --likely.\n"
    )
    assert Wordle(lexicon="enable") == Wordle(lexicon=load_lexicon("enable")) == on_enable
    assert Wordle(length=6).length == 6


def test_a_lexicon_that_we_fetch_is_weighted_by_the_times_list(tmp_path, monkeypatch):
    folder = lists.fetch(lists.WORDLE)
    monkeypatch.setattr(lists, "fetch", lambda source: folder)
    monkeypatch.setenv("ANADROME_HOME", str(tmp_path))
    monkeypatch.setitem(OFFERS, "csw", OFFERS["csw"]._replace(words=3))
    store.save(Lexicon(["crane", "laser", "words"], name="csw"), OFFERS["csw"].source.title)
    assert Wordle(lexicon="csw").weights == {"CRANE": 30, "LASER": 4}


def test_lists_set_the_length_and_answers_can_be_guessed():
    game = Wordle(answers=["tree", "free"], guesses=["frog", "frogs"])
    assert (game.length, game.guesses) == (4, ("FREE", "FROG", "TREE"))
    assert Wordle(answers=["tree", "trees"], guesses=["frogs"], length=5).answers == ("TREES",)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"answers": ["tree", "trees"]}, "several lengths"),
        ({"answers": []}, "no words"),
        ({"answers": ["tree"], "guesses": ["frogs"]}, "guesses has no words of 4"),
        ({"length": 9}, "4 to 8"),
        ({"limit": -1}, "1 guess or more"),
    ],
)
def test_bad_games_name_the_cause(options, cause):
    with pytest.raises(InputError, match=cause):
        Wordle(**options)


@pytest.mark.parametrize(
    ("guess", "objection"),
    [
        ("STEER", None),
        ("SPEED", None),  # yellows need not move, and greys may come back
        ("GEESE", "the 1st letter must be S"),
        ("STARE", "it must contain E twice"),
        ("STAIR", "it must contain E"),
    ],
)
def test_hard_mode(guess, objection):
    turns = [Turn("SPEED", "GBYYB")]
    assert Wordle(hard=True).objection(guess, turns) == objection
    assert Wordle().objection(guess, turns) is None


def test_a_typed_guess_must_fit_the_game():
    game = Wordle(answers=["tree"], guesses=["frog"])
    assert parse_guess(game, " frog ") == "FROG"
    with pytest.raises(MalformedError, match="5 letters"):
        parse_guess(game, "frogs")
    with pytest.raises(IllegalError, match="not on the list"):
        parse_guess(game, "free")
