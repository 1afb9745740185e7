"""Tiny sources in the real ones' formats, with wording of our own."""

import sqlite3
from collections import Counter
from contextlib import closing
from typing import NamedTuple

from anadrome.lexicon import sources

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


class Synset(NamedTuple):
    part: str
    lemmas: str
    gloss: str
    uses: int = 0
    pointers: str = ""


def write_wordnet(*synsets, irregular=()):
    """Senses are numbered in the order given, and a synset's offset is its place in it."""
    files = {f"data.{name}": [] for name in FILES.values()}
    files |= {f"{name}.exc": [] for name in FILES.values()}
    files |= {"index.sense": [], "LICENSE": ["A made-up licence."]}
    numbers = Counter()
    for offset, synset in enumerate(Synset(*fields) for fields in synsets):
        lemmas = synset.lemmas.split()
        listed = "".join(f"{lemma} 0 " for lemma in lemmas)
        head = f"{offset:08} 00 {synset.part} {len(lemmas):02x} {listed}001 {synset.pointers}"
        files[f"data.{FILES[synset.part]}"].append(f"{head} | {synset.gloss}  ")
        for lemma in map(str.lower, lemmas):
            numbers[lemma, synset.part] += 1
            key = f"{lemma}%{'nvar'.index(synset.part) + 1}:00:00::"
            number = numbers[lemma, synset.part]
            files["index.sense"].append(f"{key} {offset:08} {number} {synset.uses}")
    for part, line in irregular:
        files[f"{FILES[part]}.exc"].append(line)
    sources.WORDNET.folder.mkdir(parents=True, exist_ok=True)
    for name, lines in files.items():
        (sources.WORDNET.folder / name).write_bytes("".join(f"{x}\r\n" for x in lines).encode())


def write_webster(*rows):
    """A row is a word, its label and its wording."""
    sources.WEBSTER.folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(sources.WEBSTER.folder / "dictionary.db")) as database, database:
        database.execute("CREATE TABLE entries (word TEXT, wordtype TEXT, definition TEXT)")
        database.executemany("INSERT INTO entries VALUES (?, ?, ?)", rows)
