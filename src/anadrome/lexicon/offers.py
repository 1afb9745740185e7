"""The lexicons that are fetched only when the user asks for one."""

from enum import Enum, auto
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from anadrome.lexicon import sources, store
from anadrome.lexicon.language import ENGLISH, LANGUAGES, Language
from anadrome.lexicon.senses import SenseTable


class Quirk(Enum):
    """A habit of some spelling dictionaries, which `selection.py` makes up for."""

    BUILDS_COMPOUNDS = auto()  # it lists few, and accepts the others by rule
    LACKS_WORDS = auto()  # such as those of the Americas, and newer ones
    JOINS_PRONOUNS = auto()  # its rules join any pronoun to any verb
    CLIPS_VERBS = auto()  # it has every -RE verb without its E, as in verse
    SPLITS_NAMES = auto()  # it lists each part of a foreign name or phrase as a word


class Offer(NamedTuple):
    """A tournament list, or a language's spelling dictionary."""

    source: sources.Source
    words: int
    """How many it has. A dictionary's rarest long words are left out to come down to this."""
    ownership: str
    language: Language = ENGLISH
    dictionary: str = ""
    """The name of the `.dic` file among the source's members."""
    complete_to: int = 0
    """A form with more letters is kept only if it is in use, so the lexicon fits on a phone."""
    quirks: tuple[Quirk, ...] = ()

    @property
    def notice(self) -> str:
        if self.dictionary:
            return f"{self.ownership} {_CHANGES}"
        return (
            f"{self.ownership} This is the {self.source.title.split()[-1]} edition, from a third "
            "party's package. It is not part of Anadrome, and its owner's terms apply."
        )

    def matches(self, manifest: store.Manifest) -> bool:
        """Whether an installed lexicon is this one. A user's file could have its title."""
        ours = self.source.title, self.language.code, SenseTable().digest
        is_alike = (manifest.title, manifest.language, manifest.senses_digest) == ours
        return is_alike and (bool(self.dictionary) or manifest.words == self.words)

    def path(self) -> Path:
        """Fetches the word list, or the dictionary."""
        name = self.dictionary or PurePosixPath(self.source.members).name
        return sources.fetch(self.source) / name

    def licence_files(self) -> list[Path]:
        """Fetches a dictionary's licences and credits, which go with any copy of its words."""
        files = sorted(sources.fetch(self.source).glob("[A-Z]*"))
        return files or [_LEBEDEV]  # the Russian dictionary comes without its notice


_LEBEDEV = Path(__file__).parent / "data" / "lebedev-copyright.txt"
_CHANGES = (
    "Anadrome has expanded it and left words out. The stems are from Adrien Barbaresi's simplemma, "
    "which draws on Wiktionary (CC BY-SA) and Michal Měchura's lists (ODbL), among others."
)


def _dictionary(
    code: str, path: str, checksum: int, words: int, complete_to: int, terms: str, *quirks: Quirk
) -> Offer:
    language, (folder, name) = LANGUAGES[code], path.split("/")
    source = sources.dictionary(f"LibreOffice's {language.name}", folder, checksum)
    ownership = f"The {language.name} spelling dictionary is by {terms}."
    return Offer(source, words, ownership, language, name, complete_to, quirks)


# fmt: off
_DICTIONARIES = [
    _dictionary("es", "es/es.dic", 0x68349D83, 215_000, 10,
                "Santiago Bosio and others, under the GPL 3, the LGPL 3 or the MPL 1.1",
                Quirk.LACKS_WORDS, Quirk.JOINS_PRONOUNS),
    _dictionary("fr", "fr_FR/fr_FR.dic", 0x695C566C, 179_000, 10,
                "Olivier R. and others at Grammalecte, under the MPL 2.0"),
    _dictionary("de", "de/de_DE.dic", 0xA68E5B27, 229_000, 8,
                "Björn Jacke and others, under the GPL 2 or 3. Its nouns are told from names by "
                "the German Wiktionary, through german-nouns, under CC BY-SA 4.0",
                Quirk.BUILDS_COMPOUNDS),
    _dictionary("it", "it_IT/it_IT.dic", 0x3EB19360, 195_000, 10,
                "LibreItalia, Marina Latini and others, under the GPL 3",
                Quirk.JOINS_PRONOUNS, Quirk.CLIPS_VERBS),
    # Brazil's dictionary has thousands of short words that few speakers know.
    _dictionary("pt", "pt_PT/pt_PT.dic", 0x09DC9FA9, 167_000, 10,
                "José João de Almeida, Rui Vilela and Alberto Simões, under the GPL and BSD",
                Quirk.LACKS_WORDS, Quirk.JOINS_PRONOUNS),
    _dictionary("nl", "nl_NL/nl_NL.dic", 0xBBAF621F, 127_000, 12,
                "OpenTaal, Simon Brouwer and others, under the revised BSD licence or CC BY 3.0",
                Quirk.BUILDS_COMPOUNDS),
    _dictionary("pl", "pl_PL/pl_PL.dic", 0xDF235875, 300_000, 7,
                "Marek Futrega and others at sjp.pl, under the GPL, the LGPL, the MPL, Apache 2.0 "
                "or CC ShareAlike 1.0", Quirk.SPLITS_NAMES),
    _dictionary("ru", "ru_RU/ru_RU.dic", 0xD7F3283C, 300_000, 7,
                "Alexander I. Lebedev, under a BSD licence that asks for changes to be marked"),
]
# fmt: on

OFFERS = {
    "nwl": Offer(sources.NWL, 178_691, "NWL, the North American word list, belongs to NASPA."),
    "csw": Offer(sources.CSW, 279_496, "CSW, Collins Scrabble Words, belongs to HarperCollins."),
    **{offer.language.code: offer for offer in _DICTIONARIES},
}
