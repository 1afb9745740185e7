"""The routes for definitions and word searches."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request

from anadrome import lexicon as word_lists
from anadrome import study
from anadrome.boggle import Dice
from anadrome.lexicon.catalog import load_installed
from anadrome.lexicon.definitions import Sense
from anadrome.lexicon.words import LONGEST_WORD
from anadrome.server.bodies import ResponseBody
from anadrome.server.queues import run_lookup
from anadrome.study.entries import entry_json

router = APIRouter(prefix="/api", tags=["words"])

LexiconName = Annotated[str, Query(description="An installed lexicon's name.")]
Tiles = Annotated[str | None, Query(description="Letters, with ? for one and * for any number.")]


class WordHooks(ResponseBody):
    front: list[str]
    back: list[str]


class WordEntry(ResponseBody):
    """The grade and the figures are null for a word that is not valid. Percentile 1 is the top."""

    word: str
    valid: bool
    valid_in: list[str]
    """If it is not valid: the lexicons that have it."""
    line: str | None
    """The first sense, in short."""
    definitions: list[Sense]
    spellings: list[str]
    """With their accents and case, or else the word in lower case."""
    stem: str | None
    """The dictionary form that it inflects, if the lexicon says."""
    wiktionary: str | None
    """The address of its page in its language's Wiktionary. Null in English."""
    anagrams: list[str]
    hooks: WordHooks
    grade: str | None
    probability: float | None
    error: float | None
    expected_points: float | None
    frequency_percentile: int | None
    score_percentile: int | None
    anagram_percentile: int | None


class FoundWords(ResponseBody):
    words: list[str]
    total: int
    """How many there are without the limit."""


@router.get("/words/{word}")
async def define(
    request: Request,
    word: Annotated[str, Path(examples=["seta"])],
    lexicon: LexiconName = "enable",
    dice: Dice = Dice.NEW,
) -> WordEntry:
    """A word's senses, anagrams, hooks, grade and percentiles."""
    entry = await run_lookup(
        request, lambda: study.look_up(word, lexicon=load_installed(lexicon), dice=dice)
    )
    return WordEntry(**entry_json(entry))


@router.get("/search")
async def search(
    request: Request,
    pattern: Tiles = None,
    anagram: Tiles = None,
    letters: Annotated[Tiles, Query(alias="from", description="Use only these tiles.")] = None,
    min_length: Annotated[int, Query(ge=1)] = 1,
    max_length: Annotated[int, Query(ge=1)] = LONGEST_WORD,
    grade: Annotated[str | None, Query(description="Any of D, C, B, A and S, like DC.")] = None,
    lexicon: LexiconName = "enable",
    dice: Dice = Dice.NEW,
    limit: Annotated[int | None, Query(ge=0, description="The most words to send.")] = None,
) -> FoundWords:
    """The words that pass every test given, in alphabetical order."""

    def work() -> list[str]:
        source = load_installed(lexicon)
        words = word_lists.search(
            pattern,
            anagram=anagram,
            letters=letters,
            min_length=min_length,
            max_length=max_length,
            lexicon=source,
        )
        return words if grade is None else study.graded(words, grade, lexicon=source, dice=dice)

    words = await run_lookup(request, work)
    return FoundWords(words=words[:limit], total=len(words))
