from anadrome.lexicon import Lexicon, load_lexicon
from anadrome.site.parts import everyday_file
from anadrome.study import add_lexicon


def everyday_in(lexicon):
    bits = everyday_file(lexicon)
    return {word for at, word in enumerate(lexicon) if bits[at // 8] >> at % 8 & 1}


def test_everyday_words_are_the_common_ones_and_their_inflections_in_use():
    everyday = {"BAKE", "BAKED", "BAKING", "CAT", "CATS", "SHE", "WIFE"}
    others = {"NISUS", "SHAUL", "SHAULS", "SHES", "WIFES", "TEXAS", "SHIT", "SHITS"}
    assert everyday_in(Lexicon(everyday | others)) == everyday


def test_another_language_goes_by_its_own_stems(home, tmp_path):
    (tmp_path / "club.aff").write_text("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", "utf-8")
    (tmp_path / "club.dic").write_text("2\naño/S\nzarigüeya/S\n", "utf-8")
    add_lexicon(tmp_path / "club.dic", "club", language="es")
    assert everyday_in(load_lexicon("club")) == {"AÑO", "AÑOS"}
