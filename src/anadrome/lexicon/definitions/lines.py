"""Cutting a sense down to the one line that a player sees.

A sense loses its least useful words first. Step 1 always runs, and the rest only if it is long:

1. A note on grammar, like "(often plural)", and any clauses after those that say enough.
2. Its asides in brackets.
3. An afterthought: "a bird, especially a small one".
4. Only if it still does not fit, a description: "a bird that sings at dusk".

If no phrase ends in time, the line is cut between two words and ends in "…".
"""

import re
from functools import lru_cache

from anadrome.lexicon.senses import MODEL_WRITTEN, Definition, Sense

# These lengths are in characters.
LONGEST_LINE = 100
_GOOD_LENGTH = 72  # two rows on a phone
_SHORTEST_CLAUSE = 24  # a shorter first clause says too little, so the next one joins it
_SHORTEST_PHRASE = 32  # no cut leaves less than this

_ASIDE = re.compile(r" \([^()]*\)")
_GRAMMAR_NOTE = re.compile(
    r"^\([^()]*\b(followed by|used|plural|usually|often|sometimes|postpositive|quantifier|sense)\b"
    r"[^()]*\):? "
)
_CLAUSE_END = re.compile(r"[;:] (?![^()]*\))")  # outside brackets
_BEFORE_AFTERTHOUGHT = re.compile(
    r",? (?=(especially|usually|typically|often|sometimes|such as|including|so as|in order to"
    r"|e\.g\.|i\.e\.|widely|commonly|formerly|chiefly|as (in|by|for|if|of))[ ,])"
)
_BEFORE_DESCRIPTION = re.compile(
    r",? (?=(that|which|having|with|used|found|native to|characterized by|consisting of|but"
    r"|where|when|and (is|has|having|used|often|usually))[ ,])|, (?=\w+(ing|ed) )"
)
# A line must not end on a word that needs another after it, like "of" or "brightly".
_LOOSE_END = re.compile(
    r"(\b(an?|the|of|to|in|on|or|and|is|are|by|for|from|with|as|at|that|which|so|such|but|not|be"
    r"|being|one|it|often|sometimes|(?!family|body)\w+(ly|[ai]ble|[^e]ed))|,)$"
)


def line_of(sense: Sense) -> str:
    """The sense in short, after its root if it has one: "plural of OE: a whirlwind"."""
    lead = f"{sense.form} of {sense.root}: " if sense.root else ""
    room = max(LONGEST_LINE - len(lead), _SHORTEST_CLAUSE)
    is_short_gloss = sense.source == MODEL_WRITTEN and len(sense.text) <= room
    text = sense.text if is_short_gloss else _shorten(sense.text, room)
    return _clip(lead + (text or sense.text), LONGEST_LINE)  # a user's sense may be all asides


def marked_line(definition: Definition) -> str:
    """The line for a place that shows no source, with a mark if a model wrote it."""
    return definition.line + (f" ({MODEL_WRITTEN})" if definition.source == MODEL_WRITTEN else "")


def gist(text: str) -> str:
    """A sense in short and with no brackets, so that it can be quoted inside brackets."""
    return _ASIDE.sub("", " " + _shorten(text, LONGEST_LINE)).strip()


@lru_cache(maxsize=64)  # in alphabetical order, BAKED and BAKES ask for BAKE's sense again
def _shorten(text: str, room: int) -> str:
    text = _first_clauses(_GRAMMAR_NOTE.sub("", text))
    if len(text) > _GOOD_LENGTH:
        text = _ASIDE.sub("", text)
    if len(text) <= min(room, _GOOD_LENGTH):
        return text
    choices = _cuts(text, _BEFORE_AFTERTHOUGHT, room) + ([text] if len(text) <= room else [])
    choices = choices or _cuts(text, _BEFORE_DESCRIPTION, room)
    if not choices:
        return _clip(text, room)
    # Take the longest that has a good length, or else the shortest.
    return max((each for each in choices if len(each) <= _GOOD_LENGTH), key=len, default=choices[0])


def _first_clauses(text: str) -> str:
    line, *others = _CLAUSE_END.split(text)
    for clause in others:
        if len(line) >= _SHORTEST_CLAUSE or len(f"{line}; {clause}") > _GOOD_LENGTH:
            break
        line += f"; {clause}"
    return line


def _cuts(text: str, place: re.Pattern[str], room: int) -> list[str]:
    """The text up to each such place, shortest first, where that fits and reads as a whole."""
    return [
        start
        for start in (text[: match.start()] for match in place.finditer(text))
        if _SHORTEST_PHRASE <= len(start) <= room
        if start.count("(") == start.count(")") and not _LOOSE_END.search(start)
    ]


def _clip(text: str, room: int) -> str:
    """Cuts a text that does not fit after a whole word, and drops any loose end."""
    if len(text) <= room:
        return text
    start = text[:room].rpartition(" ")[0] or text[: room - 1]
    while (loose := _LOOSE_END.search(start)) and loose.start():
        start = start[: loose.start()].rstrip()
    return start + "…"
