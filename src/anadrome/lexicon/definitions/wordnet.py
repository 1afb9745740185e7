"""Reading WordNet's database files, without its proper names and abbreviations."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from anadrome.lexicon.definitions import offensive
from anadrome.lexicon.definitions.meanings import UNTAGGED, Headword, Link, Meaning, Part, Relation
from anadrome.lexicon.senses import WORDNET
from anadrome.lexicon.words import Word

_VERB_SHARE = 0.5  # verbs were tagged in nearly twice as many texts as the other parts
_FILES: dict[str, Part] = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_NUMBERED: list[Part] = ["", "noun", "verb", "adjective", "adverb", "adjective"]  # in sense keys
# Pointers to the synsets that serve as usage labels.
_DISPARAGING = re.compile(r";u (06717170|06718862)")
_OBSCENE = ";u 07124340"
_RARE = re.compile(r";u (07157273|07073447|06845599|06336537)")  # slang, archaic, trade, street
_EXAMPLES = re.compile(r'[;:,]\s*(e\.g\.,? |as in )?".*|\s*\(?e\.g\.,? ".*')
_SUBJECT = re.compile(
    r"^(used of [^;:(]+|of \w+(?: \w+)?|quantifier|primarily \w+ sense"
    r"|(?:in )?(?:music|printing|law|baseball|golf))[;:] (?=\w)"
)
_BY_PRODUCT = re.compile(r"(\S+ ){0,5}(flesh|meat|fur|pelt|wood) (of|from) |the quantity ")
_TERMS_FOR = re.compile(
    r"^(?:an? )?(informal|archaic|slang|street)[a-z ]{0,9} (?:term|name)s? for "
)
_COIN = re.compile(r"^(\d+) [\w ]+ equal 1 (\w+) (?:in )?(.+)")
_HEADLESS = re.compile(r"(native to|made (of|from)|found |formed by|distinguished |important )")
_HYPERNYM = re.compile(r"@ (\d{8}) n")
_LATE = 3  # a synset that lists this many other words first is seldom this word's main sense
_ROMAN_NUMERAL = re.compile(r"c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")


class _Synset(NamedTuple):
    """One of WordNet's meanings, with the words that have it."""

    lemmas: list[str]
    pointers: str
    gloss: str


class _Ranked(NamedTuple):
    """A sense, with its fields in the order that they sort by."""

    offensive: bool
    rare: bool
    number: int
    uses: int
    text: str


def read_wordnet(folder: Path) -> dict[Word, Headword]:
    """A `Headword` for each lemma that is one word in lower case."""
    senses: dict[tuple[Word, Part], list[_Ranked]] = defaultdict(list)
    synsets = {part: _synset_lines(folder / f"data.{name}") for name, part in _FILES.items()}
    for lemma, part, offset, number, uses in _sense_index(folder):
        synset = _parse(synsets[part][offset])
        if lemma in synset.lemmas and not _is_abbreviation(lemma, synset):
            text = _text(synset, part, synsets["noun"])
            rare = _is_by_product(lemma, text) or (not uses and _is_rare(lemma, synset))
            senses[lemma.upper(), part].append(
                _Ranked(offensive.is_offensive(text), rare, number, uses, text)
            )
    headwords: dict[Word, Headword] = defaultdict(lambda: Headword([], []))
    for (word, part), ranked in senses.items():
        headwords[word].meanings.append(_meaning(word, part, sorted(ranked)))
    for word, link in _irregular_forms(folder):
        headwords[word].links.append(link)
    return dict(headwords)


def _lines(path: Path) -> list[str]:
    return path.read_text("ascii").splitlines()


def _synset_lines(path: Path) -> dict[str, str]:
    # We cannot seek to an offset, because this copy has different line endings.
    return {line[:8]: line for line in _lines(path)}


def _sense_index(folder: Path) -> Iterator[tuple[str, Part, str, int, int]]:
    """Each sense's lemma, part, synset offset, number among the lemma's senses, and uses."""
    for line in _lines(folder / "index.sense"):
        lemma, _, rest = line.partition("%")
        if lemma.isalpha():
            key, offset, number, uses = rest.split()
            yield lemma, _NUMBERED[int(key[0])], offset, int(number), int(uses)


def _parse(line: str) -> _Synset:
    head, _, gloss = line.partition(" | ")
    *lemmas, pointers = head[17:].split(" ", 2 * int(head[14:16], 16))
    return _Synset([lemma.partition("(")[0] for lemma in lemmas[::2]], pointers, gloss)


def _is_by_product(lemma: str, text: str) -> bool:
    """The OTTER is an animal before it is "the fur of an otter"."""
    match = _BY_PRODUCT.match(text)
    return match is not None and match[2] != lemma and (lemma in text or match[2] == "flesh")


def _is_rare(lemma: str, synset: _Synset) -> bool:
    return synset.lemmas.index(lemma) >= _LATE or _RARE.search(synset.pointers) is not None


def _is_abbreviation(lemma: str, synset: _Synset) -> bool:
    """Whether the lemma only stands for a synonym: MI for mile, LI for 51, DOS for its initials."""
    if synset.gloss.startswith("an acronym"):
        return True
    if len(lemma) > 5 or len(synset.lemmas) == 1:
        return False
    if _ROMAN_NUMERAL.fullmatch(lemma) and any(other.isdigit() for other in synset.lemmas):
        return True
    others = [other.lower() for other in synset.lemmas[: synset.lemmas.index(lemma)]]
    initials = ("".join(piece[:1] for piece in re.split("[-_]", other)) for other in others)
    shortens = len(lemma) <= 2 or not re.search("[aeiouy]", lemma)
    return lemma in initials or (shortens and any(other[0] == lemma[0] for other in others))


def _text(synset: _Synset, part: Part, nouns: dict[str, str]) -> str:
    text = " ".join(_EXAMPLES.sub("", synset.gloss).replace("`", "'").split()).strip(";:, ")
    text = _SUBJECT.sub(r"(\1) ", text.replace("( ", "("))
    text = _COIN.sub(r"a unit of money in \3, \1 to the \2", text)
    text = _TERMS_FOR.sub(r"(\1) ", text)
    if part == "noun" and _HEADLESS.match(text) and (kind := _HYPERNYM.search(synset.pointers)):
        text = f"{_parse(nouns[kind[1]]).lemmas[0].replace('_', ' ')} {text}"
    if part == "verb":
        text = re.sub(r"^(\([^)]*\) )?(to )?", r"\1to ", text, count=1)
    disparaging = _DISPARAGING.search(synset.pointers) is not None
    return offensive.with_label(text, disparaging=disparaging, vulgar=_OBSCENE in synset.pointers)


def _meaning(word: Word, part: Part, ranked: list[_Ranked]) -> Meaning:
    uses = sum(sense.uses for sense in ranked if not sense.offensive)
    weight = UNTAGGED + uses * (_VERB_SHARE if part == "verb" else 1)
    # With no counts to go by, prefer a noun, and a part that is not defined by the word itself.
    weight += min(len(ranked), 3) / 1000 + (part == "noun") / 400
    if word.lower() in ranked[0].text.split():
        weight -= 0.01
    return Meaning(part, WORDNET, weight, list(dict.fromkeys(sense.text for sense in ranked)))


def _irregular_forms(folder: Path) -> Iterator[tuple[Word, Link]]:
    for name, part in _FILES.items():
        for line in _lines(folder / f"{name}.exc"):
            word, *roots = line.upper().split()
            for root in roots:
                if root != word and (word + root).isalpha():
                    yield word, Link(root, part, _form(word, part))


def _form(word: Word, part: Part) -> Relation:
    if part == "noun":
        return "plural"
    if part == "verb":
        if word.endswith("ING"):
            return "present participle"
        return "present" if word.endswith("S") else "past"
    return "superlative" if word.endswith("ST") else "comparative"
