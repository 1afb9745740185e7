"""Every layout here holds the same four made-up words."""

# ruff: noqa: E501 (a sample is easier to read on one line)

import json
import re
from string import ascii_lowercase

import pytest

from anadrome import MalformedError
from tests.saving import SAVES

WORDS = ["FLUM", "FLUMS", "SNERK", "WUG"]

BARE = {
    "plain": "FLUM\nFLUMS\nSNERK\nWUG\n",
    "untidy": "\n  flum \nFlums\t\n\n\nSNERK\n\u200bwug\xa0\nwug",
    "comments": "# My words\nflum\n// more\nflums # a plural\nsnerk\nwug\n",
    "title": "Tuesday night club\n\nFlum\nflums\nSNERK\nwug\n",
    "title with no gap": "Tuesday night club\nflum\nflums\nsnerk\nwug\n",
    "title of one word": "Monsters\n\nflum\nflums\nsnerk\nwug\n",
    "underlined title": "MONSTERS\n========\nflum\nflums\nsnerk\nwug\n",
    "title like a definition": "CSW new words\nFLUM\nFLUMS\nSNERK\nWUG\n",
    "title with a comma": "Club list, May 2024\n\nflum\nflums\nsnerk\nwug\n",
    "title with a word and a comma": "Monsters, by the club\n\nflum\nflums\nsnerk\nwug\n",
    "licence": "Made by the club.\nCopy it freely, with credit.\n\nThanks!\n---\nflum\nflums\nsnerk\nwug",
    "header": "Word\nflum\nflums\nsnerk\nwug\n",
    "header out of order": "word\nflum\nflums\nsnerk\nwug\n",
    "headings": "Nouns:\nflum\nflums\n\nVerbs:\nsnerk\nwug\n",
    "count first": "4\nflum\nflums\nsnerk\nwug\n",
    "count last": "flum\nflums\nsnerk\nwug\n\nTotal: 4\n",
    "count last in lower case": "flum\nflums\nsnerk\nwug\ntotal: 4\n",
    "a link": "http://example.test/words\nflum\nflums\nsnerk\nwug\n",
    "a gap": "flum\n\nflums\nsnerk\nwug\n",
    "marks": "FLUM#\nFLUMS+\nSNERK$*\nWUG #\n",
    "quoted": '"flum"\n"flums"\n\'snerk\'\n“wug”\n',
    "trailing commas": "flum,\nflums,\nsnerk,\nwug\n",
    "quoted with commas": '"flum",\n"flums",\n"snerk",\n"wug"\n',
    "numbered": "1. flum\n2. flums\n3) snerk\n4. wug\n",
    "bullets": "words:\n  - flum\n  - flums\n  - snerk\n  - wug\n",
    "counts before": "   12 flum\n    7 flums\n    3 snerk\n    1 wug\n",
    "counts after": "flum 12\nflums 7\nsnerk 3.5\nwug 1e-5\n",
    "counts with a header": "word count\nflum 12\nflums 7\nsnerk 3\nwug 1\n",
    "one line of spaces": "flum flums snerk wug",
    "one line of mixed case": "FLUM flums Snerk wug",
    "one line of commas": "flum, flums, snerk, wug\n",
    "one line of semicolons": "FLUM;FLUMS;SNERK;WUG;",
    "one line of tabs": "flum\tflums\tsnerk\twug",
    "one line of bars": "flum|flums|snerk|wug",
    "one line of quotes": '"flum","flums","snerk","wug"',
    "wrapped": "flum flums snerk\nwug\n",
    "wrapped commas": "flum, flums, snerk,\nwug\n",
    "wrapped under a title": "My club list\n\nflum, flums, snerk,\nwug\n",
    "two sorted columns": "FLUM   FLUMS\nSNERK  WUG\n",
    "brackets": "[flum, flums, snerk, wug]",
    "dates and last commas": "May 1, 2024 FLUM,\nMay 2, 2024 FLUMS,\nMay 3, 2024 SNERK,\nMay 4, 2024 WUG",
    "a stray tab": "flum,5,see\tnote\nflums,2,\nsnerk,6,\nwug,1,\n",
    "fields between colons": "1:flum:5\n2:flums:2\n3:snerk:6\n4:wug:1\n",
    "scores": "FLUM;50\nFLUMS;25\nSNERK;60\nWUG;10\n",
    "scores with a total": "flum,5\nflums,2\nsnerk,6\nwug,1\nTotal,14\n",
    "a missing first score": "flum,NaN\nflums,2\nsnerk,6\nwug,1\n",
    "ranks first": "1,flum,0.5\n2,flums,0.2\n3,snerk,0.2\n4,wug,0.1\n",
    "foreign header": "mot,nombre\nflum,5\nflums,2\nsnerk,6\nwug,1\n",
    "header with a unit": "token,Freq (per m)\nflum,5\nflums,2\nsnerk,6\nwug,1\n",
    "a blank first score": "flum,noun,\nflums,noun,2\nsnerk,verb,6\nwug,noun,1\n",
    "header above a phrase": "word count\nflum 12\nflums 7\nice cream 5\nsnerk 3\nwug 1\n",
    "header with an index": ",word\n0,flum\n1,flums\n2,snerk\n3,wug\n",
    "parts of speech": "flum,noun\nflums,noun\nsnerk,verb\nwug,adj\n",
    "parts after spaces": "flum n\nflums n\nsnerk v\nwug adj\n",
    "tags first": "new\tflum\t1\nnew\tflums\t2\nold\tsnerk\t3\nnew\twug\t4\n",
    "named extra column": "word,owner\nflum,ann\nflums,bo\nsnerk,cy\nwug,di\n",
    "questions": "Q: FLMU\nA: FLUM\n\nQ: FLMSU\nA: FLUMS#\n\nQ: EKNRS\nA: SNERK\n\nQ: GUW\nA: WUG\n",
    "questions with hooks": "Q: FLMU\nA: FLUM s\nQ: FLMSU\nA: FLUMS\nQ: EKNRS\nA: SNERK\nQ: GUW\nA: st WUG",
    "alphagrams": "FLMU    FLUM\nFLMSU   FLUMS\nEKNRS   SNERK\nGUW     WUG\n",
    "hook columns": "\tFLUM\ts\n\tFLUMS\t\na\tSNERK\t\nst\tWUG\ts\n",
    "json": '["flum", "flums", "snerk", "wug"]',
    "json with a last comma": '// words\n["flum", "flums", "snerk", "wug",]',
    "json in a fence": '```json\n["flum", "flums", "snerk", "wug"]\n```\n',
    "json under a key": '{"name": "club", "size": 4, "words": ["flum", "flums", "snerk", "wug"]}',
    "json by length": '{"4": ["flum"], "5": ["flums", "snerk"], "3": ["wug"]}',
    "json counts under any key": '{"monsters": {"flum": 1, "flums": 1, "snerk": 1, "wug": 1}}',
    "json counts by letter": '{"f": {"flum": 1, "flums": 1}, "s": {"snerk": 1, "wug": 1}}',
    "json counts": '{"flum": 1, "flums": 1, "snerk": 1, "wug": 1}',
    "json pairs": '[["flum", 1], ["flums", 1], ["snerk", 1], ["wug", 1]]',
    "json with other things": '["flum", null, "flums", true, 7, "snerk", "wug"]',
    "json counts and a title": '{"title": "Club", "flum": 1, "flums": 1, "snerk": 1, "wug": 1}',
    "json counts with a last comma": '{"flum": 1, "flums": 1, "snerk": 1, "wug": 1,}',
    "json rows": '[["id", "word"], [1, "flum"], [2, "flums"], [3, "snerk"], [4, "wug"]]',
    "json groups": '[["flum", "flums"], ["snerk", "wug"]]',
    "json parts of speech": '[["flum", "noun"], ["flums", "noun"], ["snerk", "verb"], ["wug", "noun"]]',
    "json beside tags": '{"tags": ["club night"], "data": ["flum", "flums", "snerk", "wug"]}',
    "json lines with last commas": '{"word": "flum",}\n{"word": "flums"}\n{"word": "snerk"}\n{"word": "wug"}',
    "title above runs of words": "my word list\nflum flums snerk wug\n",
    "go": 'package x\n\nimport "fmt"\n\nvar all = []string{\n\t"flum", "flums", // "no"\n'
    '\t"snerk",\n\t"wug",\n}\n\nfunc F() { fmt.Println("hi", "there") }\n',
    "elixir": 'defmodule W do\n  def any() do\n    [\n      "flum", "flums",\n      "snerk", "wug"\n'
    "    ] |> Enum.random\n  end\nend\n",
    "elixir attribute": '@words ["flum", "flums", "snerk", "wug"]',
    "javascript": "/* ours */\nexport const WORDS = ['flum','flums','snerk','wug'];\n",
    "python": '"""Words."""\nWORDS = (\n    "flum",  # it\'s new\n    "flums", "snerk", "wug"\n)\n',
    "python's own print": "['flum', 'flums', 'snerk', 'wug']",
}

DEFINED = {
    "tabs": "FLUM\ta pond, or a lake\nFLUMS\t\nSNERK\tto laugh\nWUG\ta bird\n",
    "tabs reversed": "a pond, or a lake\tFLUM\n\tFLUMS\nto laugh\tSNERK\na bird\tWUG\n",
    "tabs and an open quote": 'flum\ta pond, or a lake\nflums\t"more ponds\nsnerk\tto laugh\nwug\t"a" bird',
    "tabs under a title": "Club Words (2019). 4 words with definitions.\n\n"
    "FLUM\ta pond, or a lake\nFLUMS\tponds\nSNERK\tto laugh\nWUG\ta bird\n",
    "tabs under a label": "Monsters\t\nFLUM\ta pond, or a lake\nFLUMS\tx\nSNERK\tto laugh\nWUG\ta bird\n",
    "csv": 'Word,Definition\nflum,"a pond, or a lake"\nflums,\nsnerk,to laugh\nwug,a bird\n',
    "csv unquoted": "flum,a pond, or a lake\nflums\nsnerk,to laugh\nwug,a bird\n",
    "csv over two lines": 'flum,"a pond,\nor a lake"\nflums,\nsnerk,to laugh\nwug,a bird\n',
    "csv with more columns": "sep=;\nClub list;;\nExported;2024-05-01;\n\nId;Meaning;Term\n"
    "1;a pond, or a lake;flum\n2;;flums\n3;to laugh;snerk\n4;a bird;wug\n;;\n",
    "csv with a foreign header": "Mot;Sens\nflum;a pond, or a lake\nflums;\nsnerk;to laugh\nwug;a bird",
    "markdown": "| Word | Meaning |\n|---|:--|\n| flum | a pond, or a lake |\n| flums | |\n"
    "| snerk | to laugh |\n| wug | a bird |\n",
    "spaces": "FLUM a pond, or a lake\nFLUMS\nSNERK to laugh\nWUG# a bird\n",
    "spaces under a title": "NWL club list\n\nFLUM a pond, or a lake\nFLUMS ponds\nSNERK to laugh\nWUG a bird",
    "spaces in lower case": "flum a pond, or a lake\nflums\nsnerk to laugh\nwug a bird\n",
    "only one definition": "FLUM a pond, or a lake\nFLUMS\nSNERK\nWUG\n",
    "colons": "flum: a pond, or a lake\nflums:\nsnerk: to laugh\nwug: a bird\n",
    "dashes": "Flum - a pond, or a lake\nFlums - ponds\nSnerk — to laugh\nWug - a bird\n",
    "questions": "Q: FLMU\nA: FLUM a pond, or a lake\nQ: FLMSU\nA: FLUMS\nQ: EKNRS\nA: SNERK\nQ: GUW\nA: WUG",
    "json map": '{"flum": "a pond, or a lake", "flums": null, "snerk": "to laugh", "wug": ""}',
    "json map with a version": '{"version": "1.2", "flum": "a pond, or a lake", "flums": "ponds",'
    ' "snerk": "to laugh", "wug": "a bird"}',
    "json map with remarks": '{"name": "Club list", "author": "the club", "flum": "a pond, or a lake",'
    ' "flums": "ponds", "snerk": "to laugh", "wug": "a bird", "remarks": "checked"}',
    "json map under a key": '{"name": "club", "definitions": {"flum": "a pond, or a lake",'
    ' "flums": "ponds", "snerk": "to laugh", "wug": "a bird"}}',
    "json map with a synonym": '{"flum": "a pond, or a lake", "flums": "", "snerk": "", "wug": ["bird"]}',
    "json pairs": '[["flum", "a pond, or a lake"], ["flums", "ponds"], ["snerk", "to laugh"], ["wug", "a bird"]]',
    "aligned": "flum   a pond, or a lake\nflums  small ponds\nsnerk  laugh quietly\nwug    small bird\n",
    "json senses": '{"flum": ["a pond, or a lake"], "flums": [], "snerk": ["to laugh"], "wug": ["bird"]}',
    "json records": '[{"Word": "flum", "definition": "a pond, or a lake"}, {"word": "flums"},'
    ' {"word": "snerk"}, {"id": 4, "word": "wug"}]',
    "json lines": '{"word": "flum", "meaning": "a pond, or a lake"}\n{"word": "flums"}\n'
    '{"word": "snerk"}\n{"word": "wug"}\n',
}

AMBIGUOUS = {
    "wug,bird\nflum,pond\nsnerk,laugh\n": "Set `column` to 1 ('wug') or 2 ('bird').",
    "ice cream\nhot dog\n": "Set `column` to 1 ('ice') or 2 ('cream').",
    "ice cream,dessert\nwalnut,nut\n": "Set `column` to 1 ('ice cream') or 2 ('dessert').",
    "Giraffe,USA\nZebra,UK\n": "Set `column` to 1 ('Giraffe') or 2 ('USA').",
    "answers,guesses\nflum,wug\n": "Set `column` to 1 ('answers') or 2 ('guesses').",
    "This is a note to the club.\nIt is not a list of words.\nSee you on the day.\n": "line 1 reads as running text",
    "wug small bird\nflum pond; lake\nsnerk laugh\n": 'Set `format="glossary"` for a word and its definition',
    '{"answers": ["flum"], "allowed": ["wug"]}': "Set `column` to 1 ('answers') or 2 ('allowed').",
    'a = ["flum", "wug"]\nconst b: string[] = ["snerk"]\n': "Set `column` to 1 ('a') or 2 ('b').",
    "March 30, 2024 FLUM\nApril 1, 2024 WUG (a repeat)\n": "uneven rows. Set `column`",
    "Vocab,Synonym,Antonym\nHappy,glad,sad\nbig,large,small\n": "Set `column` to 1 ('Vocab')",
    '[["wug", "bird"], ["flum", "pond"]]': "Set `column` to 1 ('wug') or 2 ('bird').",
    'Vocab,Synonym,Antonym\n"one, Two",glad,sad\nbig,large,small\n': "Set `column` to 1 ('Vocab')",
    "May 1, 2024 FLUM,checked\nMay 2, 2024 WUG,\nMay 3, 2024 ZIB,\n": "no column is mostly different words",
    "May 1, 2024 FLUM,seen\nMay 2, 2024 WUG,seen\n": "no column is mostly different words",
    "animals\nwug small bird\nflum pond\n": "may be a title. Set `format",
    '["flum",\n"wug",\n"sne': "breaks off on line 3",
    '[{"word": "flum"},\n{"word": "wu': "JSON breaks on line 2",
    '[{"mot": "flum", "sens": "pond"}]': "Set `column` to 1 ('mot') or 2 ('sens').",
    "[" * 100_000: "nested too deeply",
}


@pytest.mark.parametrize("layout", BARE)
def test_a_layout_without_definitions(read, layout):
    listed = read(BARE[layout])
    assert (listed.words, listed.senses.words()) == (WORDS, set())


@pytest.mark.parametrize("layout", DEFINED)
def test_a_layout_with_definitions(read, layout):
    listed = read(DEFINED[layout])
    assert listed.words == WORDS
    assert [sense.text for sense in listed.senses.senses_of("FLUM")] == ["a pond, or a lake"]


@pytest.mark.parametrize("save", SAVES)
def test_every_layout_survives_every_way_of_saving_it(read, save):
    layouts = [*BARE.items(), *DEFINED.items()]
    assert [name for name, text in layouts if read(SAVES[save](text)).words != WORDS] == []


def test_a_definition_saved_by_windows_keeps_its_accents(read):
    listed = read("FLUM\ta café’s pond\nWUG\ta bird\n".encode("cp1252"))
    assert listed.senses.senses_of("FLUM")[0].text == "a café’s pond"


def test_a_longer_glossary_needs_only_spaces(read):
    words = [f"wug{letter}" for letter in "zebracloth"]
    meanings = ["a bird of the marsh", "fond of the rain", "given to the chase"] * 4
    assert read("\n".join(map(" ".join, zip(words, meanings, strict=False)))).words == [
        word.upper() for word in words
    ]


def test_a_long_map_is_the_glossary_under_any_key_and_with_any_word(read):
    glossary = {f"wug{letter}": "a bird" for letter in ascii_lowercase} | {"words": ["speech"]}
    for value in (glossary, {"version": 2, "animals": glossary}):
        assert read(json.dumps(value)).words == [word.upper() for word in glossary]


@pytest.mark.parametrize("text", AMBIGUOUS, ids=range(len(AMBIGUOUS)))
def test_an_ambiguous_file_is_refused_with_the_cause(read, text):
    with pytest.raises(MalformedError, match=f"list.txt: .*{re.escape(AMBIGUOUS[text])}"):
        read(text)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("word\nwork\nworm\nwort\n", "WORD WORK WORM WORT"),
        ("word\ngame\nplay\nlist\n", "WORD GAME PLAY LIST"),
        ("word", "WORD"),
        ("WORD\ta unit of speech\nWUG\ta bird\n", "WORD WUG"),
        ("LIST a series of words\nWUG a bird\n", "LIST WUG"),
        ("the,9\nof,7\ntotal,3\n", "THE OF TOTAL"),
        ("Aachen\naardvark\nabacus\nabbey\n", "AACHEN AARDVARK ABACUS ABBEY"),
        ("Aachen,A city,old\naardvark,A pig,\nabacus,A tool,\n", "AACHEN AARDVARK ABACUS"),
        ("the of and to a in is that\n", "THE OF AND TO A IN IS THAT"),
        ("words,list,game", "WORDS LIST GAME"),
        ("blorp edition flum\nsnerk wug zib\n", "BLORP EDITION FLUM SNERK WUG ZIB"),
        ("Blorp Edition Flum\nSnerk Wug Zib\n", "BLORP EDITION FLUM SNERK WUG ZIB"),
        ("1. Edition\n2. Wug\n", "EDITION WUG"),
        ("List 18\nWug 3\n", "LIST WUG"),
        ("words: more than one\n\nwug: a bird\n", "WORDS WUG"),
        ("wug,flum,snerk,zib\ntype,zorp,flums,term\n", "WUG FLUM SNERK ZIB TYPE ZORP FLUMS TERM"),
        ('{"name": "what one is called", "wug": "a bird"}', "NAME WUG"),
        ('{"author": "a writer", "date": "a day", "wug": "a bird"}', "AUTHOR DATE WUG"),
        ('{"data": {"def": "facts", "n": 1}, "wug": {"def": "a bird", "n": 2}}', "DATA WUG"),
        ('{"data": ["facts"], "flum": "a pond", "wug": "a bird"}', "DATA FLUM WUG"),
        ('{"club": "ours", "owner": "us", "words": ["wug"]}', "WUG"),
        ("FLUM,our pond; lake", "FLUM"),
        ("1,flum,a pond\n2,flum,to swim\n3,wug,a bird\n4,wug,to hop\n", "FLUM WUG"),
        ("in other words,WUG\na pond,FLUM\n", "WUG FLUM"),
        ('{"word": "a term", "meaning": "a sense", "wug": "a bird"}', "WORD MEANING WUG"),
        ('{"word": "wug", "meaning": "a bird"}', "WUG"),
        ("FLUM\ta pond", "FLUM"),
        ("FLUM a pond [n]", "FLUM"),
        ("WUG A BIRD\nFLUM POND\n", "WUG FLUM"),
    ],
)
def test_words_that_look_like_headings_are_kept(read, text, words):
    assert read(text).words == words.split()


def test_a_csv_file_of_one_column_has_a_header(read):
    assert read("word\nwug\nflum\n", "LIST.CSV").words == ["WUG", "FLUM"]
    assert read('Club report\n""\nword\nwug\nflum\n', "list.csv").words == ["WUG", "FLUM"]


def test_a_csv_file_of_just_a_header_has_no_words(read):
    with pytest.raises(MalformedError, match="holds no words"):
        read("word,hint\n", "list.csv")
    assert len(read("flum,word,wug,snerk,zib\n", "list.csv").words) == 5


def test_a_column_gives_the_part_of_speech(read):
    listed = read("word,POS,definition\nflum,n.,a pond\nflum,Verb,to swim\n")
    assert [(sense.text, sense.part) for sense in listed.senses.senses_of("FLUM")] == [
        ("a pond", "noun"),
        ("to swim", "verb"),
    ]
    assert [each.reason for each in listed.skipped] == ["in a title or header"]
