import json
import pickle
from pathlib import Path

import pytest

from anadrome import MalformedError
from anadrome.lexicon import Lexicon, language_of
from anadrome.lexicon.frequency import commonest_first

FOLDS = json.loads((Path(__file__).parent.parent / "fixtures" / "folds.json").read_bytes())


@pytest.mark.parametrize(("code", "typed", "folded"), FOLDS)
def test_typed_text_folds_as_in_the_browser(code, typed, folded):
    assert language_of(code).fold(typed) == folded


def test_a_lexicon_keeps_its_language_s_letters_apart():
    lexicon = Lexicon(["año", "ano", "árbol"], language="es")
    assert list(lexicon) == ["ANO", "ARBOL", "AÑO"]
    assert "Árbol" in lexicon
    assert pickle.loads(pickle.dumps(lexicon)) == lexicon
    assert Lexicon(["chat"], language="fr") != Lexicon(["chat"])


def test_a_word_in_another_script_is_refused():
    with pytest.raises(MalformedError, match="only Russian letters"):
        Lexicon(["word"], language="ru")


def test_frequencies_are_the_language_s_own():
    assert commonest_first(["ЁЖИК", "СЛОВО"], language_of("ru")) == ("СЛОВО", "ЁЖИК")
