"""Plain, slow Boggle, sharing no code with the package."""

from itertools import permutations, product

from hypothesis import strategies as st

from anadrome.boggle import Board
from anadrome.lexicon import Lexicon

# Spanish has 27 letters and Russian 33. These have the first, the last, and those near the middle.
ALPHABETS = [
    *(("en", letters) for letters in ["A", "AB", "QU", "QUIT", "AJSZ", "IJRSQUZE", "MN"]),
    *(("es", letters) for letters in ["QUÑ", "ANOZÑ"]),
    *(("ru", letters) for letters in ["ЁЯ", "ЁАОПРЮЯ"]),
]


def points(word):
    return {3: 1, 4: 1, 5: 2, 6: 3, 7: 5}.get(len(word), 11)


def touching(one, other, columns):
    rows_apart = abs(one // columns - other // columns)
    return one != other and rows_apart <= 1 and abs(one % columns - other % columns) <= 1


def paths_of(word, tiles, columns, path=(), q="QU"):
    """Every path that spells a word, where the Q tile spells `q`."""
    if not word:
        yield path
    for cell, tile in enumerate(tiles):
        letters = q if tile == "Q" else tile
        reachable = not path or touching(path[-1], cell, columns)
        if word.startswith(letters) and cell not in path and reachable:
            yield from paths_of(word[len(letters) :], tiles, columns, (*path, cell), q)


def q_on(board):
    return "QU" if board.language.code == "en" else "Q"


def words_on(board, words, min_length=3):
    return {
        word
        for word in words
        if len(word) >= min_length
        and any(paths_of(word, board.tiles, board.columns, q=q_on(board)))
    }


def score(board, words, min_length=3):
    return sum(map(points, words_on(board, words, min_length)))


def every_board(dice):
    """Each way that the dice can fall, as tiles."""
    return ["".join(tiles) for order in permutations(dice) for tiles in product(*order)]


@st.composite
def games(draw, longest_side=8):
    """A board and a lexicon on one small alphabet, so that words are plenty."""
    language, alphabet = draw(st.sampled_from(ALPHABETS))
    rows, columns = (draw(st.integers(2, longest_side)) for _ in range(2))
    tiles = draw(st.text(alphabet, min_size=rows * columns, max_size=rows * columns))
    pieces = st.sampled_from([*alphabet, "QU"] if "Q" in alphabet else alphabet)
    words = st.lists(pieces, min_size=1, max_size=5).map("".join)
    return Board(tiles, columns, language), Lexicon(
        draw(st.lists(words, max_size=30)), language=language
    )
