"""The layouts that are read a line at a time."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, islice, pairwise, starmap

from anadrome.lexicon.language import LANGUAGES
from anadrome.lexicon.reader.entries import DEFINING, NUMBER, ListEntry, is_one_list, word_in
from anadrome.lexicon.reader.list_file import ListFile
from anadrome.lexicon.words import alphagram
from anadrome.runtime.errors import MalformedError, excerpt

LONG_RUN = 8  # lines of this many words, with no sentence in them, are a list that was wrapped
_LONGEST_PHRASE = 5  # words
_TOKEN = re.compile(r"[^\s;|,]+")
_BESIDE_A_NUMBER = re.compile(r'[\s;|:="]+|(?<!\d),|,(?!\d)')  # not the comma in 1,200
_FUNCTION_WORD = re.compile(r"\b(?:an?|the|to|of|or|and|in|is|that|with|for)\b")
_LOWER_CASE = "".join(language.alphabet for language in LANGUAGES.values()).lower()
_LOWER_CASE_TAIL = re.compile(rf"\S+ +(?![\t;|,:=]|[-–—]+ ).*[{_LOWER_CASE}]")
_PICK = 'Set `column` to pick the words, or `format="words"` to take them all.'
_READINGS = {
    "glossary": "a word and its definition",
    "lines": "one word, or a phrase to skip",
    "words": "a run of words",
}


def parse_anagrams(file: ListFile) -> Iterator[ListEntry] | None:
    """Zyzzyva's lists: `Q: AEST` and then `A: EAST`, or `AEST EAST` on every line."""
    rows = [_TOKEN.findall(text)[:3] for text in file.sample]
    keyed = [row for row in rows if any(_spells(row[0].upper(), token) for token in row[1:])]
    is_keyed = len(keyed) == sum(len(row) > 1 for row in rows) > 1
    is_quiz = {"Q:", "A:"} <= {text[:2] for text in file.sample}
    return _anagrams(file) if file.has_format or is_quiz or is_keyed else None


def _anagrams(file: ListFile) -> Iterator[ListEntry]:
    """A word may have hooks on either side, as in `bfly EAST s`, or a definition after it."""
    letters = ""
    for number, text in file.numbered():
        tokens = _TOKEN.findall(text.removeprefix("Q:").removeprefix("A:")) or [""]
        if text.startswith("Q:") or any(_spells(tokens[0].upper(), each) for each in tokens[1:3]):
            letters = alphagram(tokens.pop(0).upper())
        if len(tokens) > 1 and _spells(letters, tokens[1]) and not _spells(letters, tokens[0]):
            del tokens[0]
        if all(_spells(letters, token) for token in tokens):
            yield from (ListEntry(number, token) for token in tokens)
        elif _spells(letters, tokens[0]) or text.startswith("A:"):  # a question may be a pattern
            word = tokens[0]
            after = text.partition(word or text)[2].strip(" \t;|,").removeprefix(f"{word} ")
            yield ListEntry(number, word, after if len(tokens) > 2 else "")
        else:
            yield ListEntry(number, text, is_heading=True)


def _spells(letters: str, token: str) -> bool:
    """Whether `letters` is the token's alphagram, as AEST is for EAST."""
    return alphagram((word_in(token) or "?").upper()) == letters.strip('"')


def parse_hunspell(file: ListFile) -> Iterator[ListEntry] | None:
    """A count, then a stem on each line with any flags for its affixes: `blorp/SDG`."""
    has_flags = any(re.match(r"[^\s/]+/[^\s/]+(\s|$)", text) for text in file.sample)
    if not (file.has_format or (has_flags and re.match(r"\s*\d+\s*\n", file.text))):
        return None
    file.notices.append("Only the stems are read. For every form, put its .aff file beside it.")
    stems = ((n, re.split(r"[/\t]| \w\w:", text)[0]) for n, text in file.numbered())
    return (ListEntry(number, stem, is_heading=stem.isdigit()) for number, stem in stems)


def has_capital_headwords(lines: Sequence[str]) -> bool:
    """Whether the lines start in capitals, and some go on in lower case: `WUG a bird`."""
    heads = {text: head for text in lines if (head := word_in(text.split()[0]))}
    if len(lines) == 1 and not DEFINING.match(lines[0]):
        return False  # in a single line of words, one in capitals proves little
    return all(map(str.isupper, heads.values())) and any(map(_LOWER_CASE_TAIL.match, heads))


def parse_glossary(file: ListFile) -> Iterator[ListEntry] | None:
    """A word on each line, and any definition after it: `WUG a bird`."""
    lines, in_capitals = file.sample, has_capital_headwords(file.sample)
    if not file.has_format and len(file.header.split()) > 1:
        return None  # its header says what follows each word
    if not (file.has_format or in_capitals):
        if file.keeps_phrases or not _looks_like_a_glossary(lines):
            return None
        file.notices.append(_reading_taken("glossary"))
    return (_defined(number, text, in_capitals) for number, text in file.numbered())


def _looks_like_a_glossary(lines: Sequence[str]) -> bool:
    """Whether the first words differ or are in order, and lead into definitions.

    A list may have a phrase like "once a year". So a third of the lines must read as definitions,
    or be too long for phrases.
    """
    heads = [text.split()[0] for text in lines]
    are_headwords = len(set(heads)) == len(heads) or (len(heads) > 4 and is_one_list(heads))
    is_defined = any(map(DEFINING.match, lines if _is_prose(lines) else lines[:1]))
    defined = [text for text in lines if DEFINING.match(text) or text.count(" ") >= _LONGEST_PHRASE]
    are_many = 3 * len(defined) >= len(lines)
    return len(lines) > 1 and " " in lines[0] and are_headwords and is_defined and are_many


def _defined(number: int, text: str, in_capitals: bool) -> ListEntry:
    head, tail = (*text.split(None, 1), "")[:2]
    # Among lines like "WUG a bird", both "ICE CREAM" and "End of list" are phrases.
    if in_capitals and tail and (not head.isupper() or (tail.isupper() and tail.isalpha())):
        return ListEntry(number, text)
    return ListEntry(number, head, tail if re.match(r"(?!#|//).*[^\W\d]", tail) else "")


def parse_lines(file: ListFile) -> Iterator[ListEntry] | None:
    """One entry on each line, with any numbers before or after it: `wug`, `wug 12`, `12 wug`.

    A line with spaces is a phrase in a list that also has single words. But if only the last line
    is a single word, or two long lines come together, the file is a run of words that was wrapped.
    """
    lengths = [len(_numbered_entry(0, text).text.split()) for text in file.sample]
    if max(lengths, default=0) > 1 and not (file.has_format or file.has_weights):
        if any(min(pair) > _LONGEST_PHRASE for pair in pairwise(lengths)):
            return None
        if lengths.count(1) == 1 < len(lengths) - 1 and lengths[-1] > 1 and not file.keeps_phrases:
            raise MalformedError(f"its one line of a single word may be a title. {_advice()}")
        if 1 in lengths[:-1]:
            file.notices += [] if file.keeps_phrases else [_reading_taken("lines")]
        elif file.keeps_phrases and not is_one_list(" ".join(file.sample).split()):
            file.notices.append("Each line was read as one phrase.")
        else:
            return None
    # Unless the list starts with numbers, CATCH 22 is a phrase.
    if file.has_weights or any(_numbered_entry(0, text).number for text in file.sample[:2]):
        return starmap(_numbered_entry, file.numbered())
    texts = ((n, text if text.isalpha() else _bare(text)) for n, text in file.numbered())
    return (ListEntry(number, text, is_heading=text.endswith(":")) for number, text in texts)


def _numbered_entry(line: int, text: str) -> ListEntry:
    """Numbers on both sides of a word are kept apart, so `1 wug 200` does not weigh 1 200."""
    tokens = filter(None, _BESIDE_A_NUMBER.split(_bare(text)))
    runs: dict[bool, list[str]] = {False: [], True: []}
    for is_number, run in groupby(tokens, lambda each: each == "%" or bool(NUMBER.fullmatch(each))):
        runs[is_number].append(" ".join(run))
    number = " and ".join(runs[True]) if len(runs[False]) < 2 else ""
    return ListEntry(line, " ".join(runs[False]) or text, number=number)


def parse_words(file: ListFile) -> Iterator[ListEntry]:
    """Any number of words on each line: `flum snerk wug`.

    They must be in order, of one length, on one line, or wrapped into long lines. Otherwise the
    file is refused, as `wug small bird` may be a word and its meaning.
    """
    lines, text = file.sample, " ".join(map(_bare, file.sample))
    is_run = all(len(line.split()) >= LONG_RUN for line in lines[:-1])
    is_list = is_one_list(text.split()) or (is_run and not all(map(DEFINING.match, lines)))
    is_code, has_figures = re.search("[={}]", text), all(re.search(r"\d", t) for t in lines[:2])
    if not file.has_format and (is_code or has_figures or _is_prose(lines) or not is_list):
        number, line = max(islice(file.numbered(), 3), key=lambda each: " " in each[1])
        if has_figures and not is_code:
            raise MalformedError(f"line {number} is in a table with uneven rows. {_PICK}")
        doubt = "reads as running text" if _is_prose(lines) else "can be read in several ways"
        doubt = "is source code, with no array of words" if is_code else doubt
        raise MalformedError(f"line {number} {doubt}: {excerpt(line)}. {_advice()}")
    tokens = ((n, each) for n, text in file.numbered() for each in _TOKEN.findall(_bare(text)))
    return (ListEntry(number, token, is_heading=token.endswith(":")) for number, token in tokens)


def _reading_taken(name: str) -> str:
    return f"Each line was read as {_READINGS[name]}. {_advice(name)}"


def _advice(taken: str = "") -> str:
    others = [f'`format="{name}"` for {how}' for name, how in _READINGS.items() if name != taken]
    return f"Set {', or '.join(others)}."


def _bare(text: str) -> str:
    """A line without a comment or separator at its end."""
    return text.partition(" #")[0].partition(" //")[0].strip(" \t;|,")


def _is_prose(lines: Sequence[str]) -> bool:
    """Whether the lines are sentences: they have punctuation, or repeat words like THE and OF."""
    text = "\n".join(map(_bare, lines)).lower()
    uses = Counter(_FUNCTION_WORD.findall(text))
    has_punctuation = re.search(rf"[{_LOWER_CASE}][.,;?](\s|$)", text)
    return bool(has_punctuation) or max(uses.values(), default=0) > 2
