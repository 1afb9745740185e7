"""Expands a Hunspell dictionary: each entry, with every prefix and suffix that its flags allow.

spylls parses the files. It can only check a word, so the forms are made here.
"""

import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from spylls.hunspell import Dictionary

_TAIL = 3  # for speed, the suffixes that may fit a word are cached by this many of its last letters


class Hunspell:
    """The `.dic` file at a path, and the `.aff` beside it."""

    def __init__(self, path: Path) -> None:
        self._dictionary = Dictionary.from_files(str(path.with_suffix("")))
        aff = self._aff = self._dictionary.aff
        self._not_alone = {aff.NEEDAFFIX, aff.ONLYINCOMPOUND, aff.FORBIDDENWORD}
        self._prefixes = {flag: [*filter(self._stands, rules)] for flag, rules in aff.PFX.items()}
        self._suffixes, self._rules = cache(self._suffixes_for), cache(self._rules_for)
        self.entries: list[Any] = self._dictionary.dic.words
        """Each has a `stem` and `flags`."""
        self.keeps_case = aff.KEEPCASE
        """The flag of symbols like km, which may not be put in capitals."""
        self._forbidden = {each.stem for each in self.entries if aff.FORBIDDENWORD in each.flags}

    def accepts(self, spelling: str) -> bool:
        """Whether it is right, perhaps as a compound."""
        return bool(self._dictionary.lookup(spelling))

    def forms(self, entry: Any) -> list[tuple[str, str]]:
        """An entry's forms, each with its stem. A prefix makes a new stem, as in UNDO."""
        stem, flags = entry.stem, sorted(entry.flags)
        if (
            not stem.isalpha()
            or self._aff.ONLYINCOMPOUND in flags
            or self._aff.FORBIDDENWORD in flags
        ):
            return []
        suffixed = list(self._suffixed(stem, flags))
        forms = [(stem, stem)] if self._not_alone.isdisjoint(flags) else []
        forms += [(form, stem) for form, _ in suffixed]
        for prefix in (rule for flag in flags for rule in self._prefixes.get(flag, ())):
            if stem.startswith(prefix.strip) and prefix.cond_regexp.search(stem):
                crossed = [form for form, crosses in suffixed if crosses and prefix.crossproduct]
                start, cut = prefix.add, len(prefix.strip)
                forms += [(start + form[cut:], start + stem[cut:]) for form in [stem, *crossed]]
        # Dutch entries write ij as one character.
        return [
            (form.replace("ĳ", "ij"), stem.replace("ĳ", "ij"))
            for form, stem in forms
            if form not in self._forbidden
        ]

    def _suffixed(self, stem: str, flags: Collection[str]) -> Iterator[tuple[str, bool]]:
        """Each form, and whether it may take a prefix too. A suffix's flags may allow a second."""
        for form, first in self._with_suffix(stem, flags):
            if self._not_alone.isdisjoint(first.flags):
                yield form, first.crossproduct
            for longer, second in self._with_suffix(form, first.flags) if first.flags else ():
                yield longer, first.crossproduct and second.crossproduct

    def _with_suffix(self, stem: str, flags: Collection[str]) -> list[tuple[str, Any]]:
        return [
            (stem.removesuffix(rule.strip) + rule.add, rule)
            for flag in flags
            for rule, needs_check in self._suffixes(flag, stem[-_TAIL:])
            if not needs_check or (stem.endswith(rule.strip) and rule.cond_regexp.search(stem))
        ]

    def _suffixes_for(self, flag: str, tail: str) -> list[tuple[Any, bool]]:
        """The rules that fit a word's last letters, each with whether it tests earlier ones too."""
        return [
            (rule, max(width, len(rule.strip)) > _TAIL)
            for rule, width, end in self._rules(flag)
            if tail.endswith(rule.strip[-_TAIL:]) and end.search(tail)
        ]

    def _rules_for(self, flag: str) -> list[tuple[Any, int, re.Pattern[str]]]:
        """A flag's suffixes, with how many letters each tests, and its test of the last few."""
        rules = []
        for rule in filter(self._stands, self._aff.SFX.get(flag, ())):
            parts = re.findall(r"\[.*?\]|.", rule.condition)
            end = "".join(parts[-_TAIL:]).replace("-", r"\-")  # in Hunspell, a hyphen is no range
            rules.append((rule, len(parts), re.compile(f"{end}$")))
        return rules

    def _stands(self, rule: Any) -> bool:
        """Whether an affix can be part of a lone word. One like l' or -se cannot."""
        return (rule.add.isalpha() or not rule.add) and self._aff.ONLYINCOMPOUND not in rule.flags
