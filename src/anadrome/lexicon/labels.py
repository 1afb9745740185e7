"""The model-labelled words of each language, in `data/labels/CODE.txt`.

A file has sections, each under a heading like `[offensive]`. An entry is a folded word, or a
regular expression for all of a word's forms, like `PUT[AO]S?`. Only whole words match.
English has its offensive words in a second file, because the browser's code includes that one.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Literal

from anadrome.lexicon.language import Language

Label = Literal["added", "rejected", "offensive", "sensitive", "unfit"]


def entries(label: Label, language: Language) -> list[str]:
    files = (Path(__file__).parent / "data" / "labels").glob(f"{language.code}*.txt")
    text = "".join(file.read_text("utf-8") for file in files)
    sections = re.split(r"(?m)^\[([a-z]+)\]$", re.sub("#.*", "", text))
    return dict(zip(sections[1::2], sections[2::2], strict=True)).get(label, "").split()


@cache
def label_test(label: Label, language: Language) -> Callable[[str], bool]:
    """A function that tells whether a word has that label."""
    listed = entries(label, language)
    words = set(filter(str.isalpha, listed))
    if not (patterns := [entry for entry in listed if entry not in words]):
        return words.__contains__
    matches = re.compile("|".join(patterns)).fullmatch
    return lambda word: word in words or bool(matches(word))
