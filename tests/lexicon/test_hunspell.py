import itertools
import random

import pytest

from anadrome import MalformedError
from anadrome.lexicon import load_lexicon, read_words
from anadrome.lexicon.hunspell import Hunspell
from anadrome.lexicon.words import form_of
from anadrome.study import add_lexicon

AFFIXES = """SET UTF-8
NEEDAFFIX !
FORBIDDENWORD *
ONLYINCOMPOUND _
PFX R Y 2
PFX R 0 re [^e]
PFX R 0 r e
PFX L Y 1
PFX L 0 l' .
SFX S Y 2
SFX S 0 s [^n]
SFX S ón ones ón
SFX D N 2
SFX D ar ado/S [^e]ar
SFX D ear ido lotear
"""
ENTRIES = ["cañón/S", "flumar/DR", "era/RSL", "wug/!S", "zib/S", "zibs/*", "snerk/_S", "Flumia/S"]


def write(folder, entries=ENTRIES, affixes=AFFIXES):
    (folder / "club.aff").write_text(affixes, encoding="utf-8")
    (folder / "club.dic").write_text("\n".join([str(len(entries)), *entries]), encoding="utf-8")
    return folder / "club.dic"


def test_a_dictionary_is_installed_with_every_form_and_its_stem(home, tmp_path):
    installed = add_lexicon(write(tmp_path, [*ENTRIES, "etc."]), "club", language="es")
    lexicon = load_lexicon("club")
    stems = {word: form_of(lexicon, word).stem for word in lexicon}
    assert " ".join(f"{word}<{stem}" if stem else word for word, stem in stems.items()) == (
        "CAÑON CAÑONES<cañón ERA ERAS<era FLUMADO<flumar FLUMADOS<flumar FLUMAR REFLUMAR RERA "
        "RERAS<rera WUGS<wug ZIB"
    )
    assert form_of(lexicon, "CAÑON").spellings == ("cañón",)
    assert [each.example for each in installed.skipped] == ["etc.", "Flumia"]


def test_german_keeps_the_entries_with_a_capital(tmp_path):
    path = write(tmp_path, ["Flüm/S", "WUG"])
    assert read_words(path, language="de") == ["FLUEM", "FLUEMS"]


def test_the_forms_are_those_that_a_spelling_checker_accepts(tmp_path):
    chance = random.Random(1)
    stems = {"".join(chance.choices(["lot", "e", "ar", "ón"], k=3)) for _ in range(60)}
    entries = [f"{stem}/{''.join(chance.sample('RSD', 2))}" for stem in sorted(stems)]
    dictionary = Hunspell(write(tmp_path, entries))
    made = {form for entry in dictionary.entries for form, _ in dictionary.forms(entry)}
    cut = {stem[: len(stem) - letters] for stem in stems for letters in range(4)}
    parts = itertools.product(["", "r", "re"], cut, ["", "s", "ones", "ado", "ados", "ido"])
    assert made == set(filter(dictionary.accepts, map("".join, parts))) - {""}


@pytest.mark.parametrize("affixes", ["SFX S Y many", "SET nonsense", "SFX S Y 1\nSFX S 0 s [^"])
def test_a_damaged_affix_file_is_named(tmp_path, affixes):
    with pytest.raises(MalformedError, match=r"club\.aff is damaged"):
        read_words(write(tmp_path, affixes=affixes), language="es")
