"""Cutting a sense down to the one line that a player sees."""

import re
from functools import lru_cache

from anadrome.lexicon.definitions.senses import MODEL_WRITTEN, Definition, Sense

LONGEST_LINE = 100
_ENOUGH = 24  # a clause this long stands alone; a shorter one takes the next with it
_COMFORTABLE = 72  # two rows on a phone

_ASIDE = re.compile(r" \([^()]*\)")
_GRAMMAR_NOTE = re.compile(
    r"^\([^()]*\b(followed by|used|plural|usually|often|sometimes|postpositive|quantifier|sense)\b"
    r"[^()]*\):? "
)
_CLAUSE_END = re.compile(r"[;:] (?![^()]*\))")
_AFTERTHOUGHT = re.compile(
    r",? (?=(especially|usually|typically|often|sometimes|such as|including|so as|in order to"
    r"|e\.g\.|i\.e\.|widely|commonly|formerly|chiefly|as (in|by|for|if|of))[ ,])"
)
_PAUSE = re.compile(
    r",? (?=(that|which|having|with|used|found|native to|characterized by|consisting of|but"
    r"|where|when|and (is|has|having|used|often|usually))[ ,])|, (?=\w+(ing|ed) )"
)
_UNFINISHED = re.compile(
    r"(\b(an?|the|of|to|in|on|or|and|is|are|by|for|from|with|as|at|that|which|so|such|but|not|be"
    r"|being|one|it|often|sometimes|(?!family|body)\w+(ly|[ai]ble|[^e]ed))|,)$"
)


def line_of(sense: Sense) -> str:
    """The sense in short, after its root if it has one."""
    lead = f"{sense.form} of {sense.root}: " if sense.root else ""
    room = max(LONGEST_LINE - len(lead), _ENOUGH)
    whole = sense.source == MODEL_WRITTEN and len(sense.text) <= room
    text = sense.text if whole else shorten(sense.text, room)
    return _clip(lead + (text or sense.text), LONGEST_LINE)  # a user's sense may be all asides


def marked_line(definition: Definition) -> str:
    """The line for a place that shows no source, with a mark if a model wrote it."""
    return definition.line + (f" ({MODEL_WRITTEN})" if definition.source == MODEL_WRITTEN else "")


@lru_cache(maxsize=64)  # a root's forms are its neighbours in a bulk pass
def shorten(text: str, room: int) -> str:
    """The start of a sense, ending where a phrase ends if that is possible."""
    text = _first_clauses(_GRAMMAR_NOTE.sub("", text))
    if len(text) > _COMFORTABLE:
        text = _ASIDE.sub("", text)
    if len(text) <= min(room, _COMFORTABLE):
        return text
    phrases = [*_starts(text, _AFTERTHOUGHT, room), *([text] if len(text) <= room else [])]
    if phrases := phrases or _starts(text, _PAUSE, room):
        comfortable = [phrase for phrase in phrases if len(phrase) <= _COMFORTABLE]
        return comfortable[-1] if comfortable else phrases[0]
    return _clip(text, room)


def gist(text: str) -> str:
    """A short form of a sense, with no brackets of its own, to stand in another's brackets."""
    return _ASIDE.sub("", " " + shorten(text, LONGEST_LINE)).strip()


def _starts(text: str, pause: re.Pattern[str], room: int) -> list[str]:
    starts = (text[: match.start()] for match in pause.finditer(text))
    return [start for start in starts if len(start) <= room and _is_whole(start)]


def _first_clauses(text: str) -> str:
    line, *others = _CLAUSE_END.split(text)
    for clause in others:
        if len(line) >= _ENOUGH or len(line) + len(clause) > _COMFORTABLE - 2:
            break
        line += "; " + clause
    return line


def _is_whole(start: str) -> bool:
    long_enough = len(start) >= _ENOUGH + 8
    return long_enough and start.count("(") == start.count(")") and not _UNFINISHED.search(start)


def _clip(text: str, room: int) -> str:
    if len(text) <= room:
        return text
    start = text[:room].rpartition(" ")[0] or text[: room - 1]
    while (unfinished := _UNFINISHED.search(start)) and unfinished.start():
        start = start[: unfinished.start()].rstrip()
    return start + "…"
