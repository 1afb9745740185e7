"""A user's Hunspell dictionary, with its affixes expanded."""

from pathlib import Path

from anadrome.lexicon.forms import FormTable, forms_by_word
from anadrome.lexicon.hunspell import Hunspell
from anadrome.lexicon.language import ENGLISH
from anadrome.lexicon.reader.entries import (
    ListEntry,
    Options,
    Skipped,
    WordList,
    check_count,
    collect,
)
from anadrome.runtime.errors import MalformedError


def expand(path: Path, options: Options) -> WordList:
    """Every form of the words in a `.dic` file, by the `.aff` beside it."""
    try:
        dictionary = Hunspell(path)
    except Exception as error:  # spylls checks nothing, so a damaged file can raise anything
        raise MalformedError(f"it or {path.stem}.aff is damaged ({error!r}).") from error
    language = options.language or ENGLISH
    stems: dict[str, str] = {}
    names, others = [], []
    for entry in dictionary.entries:
        if not entry.stem.isalpha():
            others.append(entry.stem)  # so that they are counted as skipped
        elif entry.stem.islower() or (language.capital_nouns and entry.stem.istitle()):
            stems |= {f: stem for f, stem in dictionary.forms(entry) if stems.get(f) != f}
            check_count(len(stems))
        else:
            names.append(entry.stem)
    listed = collect((ListEntry(None, text) for text in [*stems, *others]), options)
    # Stems go first: a word is no inflection if any of its spellings is a stem.
    forms = forms_by_word(sorted(stems.items(), key=lambda pair: pair[0] != pair[1]), language)
    if names:
        listed.skipped.append(Skipped("with a capital, as names have", len(names), names[0], None))
    table = FormTable.of({word: forms[word] for word in listed.words})
    return listed._replace(forms=table, format="hunspell")
