"""The search for the letter that loses the fewest words.

A set of candidates is a span of `search.stack`. Splitting one by a letter writes its parts just
above it, the words that miss first, so the search needs no allocation.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from anadrome.runtime.intrinsics import count_bits, is_raised
from anadrome.runtime.jit import borrowing_kernel, inline

LETTERS = 26
LANES = 32  # the letters, padded to a whole vector

# Numba's `int` keeps a number's type, and each new type or literal would compile a second copy.
_signed = cast(Callable[[Any], int], np.int64)


class Search(NamedTuple):
    holds: NDArray[np.uint8]
    """By word and letter: 1 if the word holds the letter."""
    shapes: NDArray[np.uint32]
    """By letter and word: a number for the places where the letter falls; 0 for a miss."""
    keys: NDArray[np.uint64]
    """A random number for each word. Their sum stands for a set."""
    stack: NDArray[np.uint32]
    ends: NDArray[np.uint32]
    """Where each part ends, listed from the place where the parts begin."""
    tally: NDArray[np.uint32]
    """By shape. All zeros between uses."""
    ranks: NDArray[np.int32]
    """A row for each depth: a letter's count of words, with the letter in the low bits."""
    memo: NDArray[np.uint64]
    """Rows of a key and what is known of its losses. A new entry evicts the old."""
    stop: NDArray[np.uint8]


class Node(NamedTuple):
    start: int
    end: int
    top: int
    """Where the free part of the stack begins."""
    guessed: int
    """A bit for each letter."""


@inline
def describe_words(search: Search, spellings: NDArray[np.uint8]) -> None:
    """Fills in `holds` and `shapes`. Each place of a letter turns its old shape into a new one."""
    renamed, fresh = search.tally, LETTERS
    for place in range(spellings.shape[1]):
        first_here = fresh
        for word in range(len(spellings)):
            letter = _signed(spellings[word, place])
            old = _signed(search.shapes[letter, word]) if search.holds[word, letter] else letter
            if renamed[old] < first_here:
                renamed[old] = fresh
                fresh += 1
            search.shapes[letter, word] = renamed[old]
            search.holds[word, letter] = 1
    for shape in range(fresh):
        renamed[shape] = 0


@inline
def rank_letters(search: Search, node: Node, ranks: NDArray[np.int32]) -> None:
    for letter in range(LANES):
        ranks[letter] = 0
    for index in range(node.start, node.end):
        word = search.stack[np.uint64(index)]
        for letter in range(LANES):
            ranks[letter] += search.holds[word, letter]
    for letter in range(LANES):
        rank = ranks[letter] * LANES + LANES - 1 - letter
        ranks[letter] = 0 if node.guessed >> letter & 1 else rank


@inline
def next_rank(ranks: NDArray[np.int32], previous: int) -> int:
    """The highest rank below `previous`."""
    highest = np.int32(0)
    for letter in range(LANES):
        highest = max(highest, ranks[letter] if ranks[letter] < np.int32(previous) else np.int32(0))
    return _signed(highest)


@inline
def above_all(node: Node) -> int:
    return (node.end - node.start + 1) * LANES


@inline
def words_in(rank: int) -> int:
    return rank // LANES


@inline
def letter_in(rank: int) -> int:
    return LANES - 1 - rank % LANES


@inline
def split(search: Search, node: Node, letter: int) -> int:
    """Sorts the set into parts by the letter's shape, and returns how many there are."""
    shapes, tally, ends = search.shapes[letter], search.tally, search.ends[node.top :]
    ends[0], parts = 0, 1  # until the end, `ends` lists each part's shape
    for word in search.stack[node.start : node.end]:
        shape = shapes[word]
        ends[np.uint64(parts)] = shape
        parts += (tally[shape] == 0) & (shape != 0)
        tally[shape] += 1
    start = node.top
    for shape in ends[:parts]:
        tally[shape], start = start, start + tally[shape]
    for word in search.stack[node.start : node.end]:
        search.stack[tally[shapes[word]]] = word
        tally[shapes[word]] += 1
    for part in range(parts):
        shape = ends[part]
        ends[part], tally[shape] = tally[shape], 0
    return parts


@inline
def child(search: Search, node: Node, letter: int, part: int) -> Node:
    start = _signed(search.ends[node.top + part - 1]) if part else node.top
    end = _signed(search.ends[node.top + part])
    top = node.top + node.end - node.start + 1
    return Node(start, end, top, node.guessed | 1 << letter)


@inline
def key_of(search: Search, node: Node, lives: int) -> np.uint64:
    key = np.uint64(lives) * np.uint64(0x9E3779B97F4A7C15)
    for word in search.stack[node.start : node.end]:
        key += search.keys[word]
    return key


@inline
def sure_losses(ranks: NDArray[np.int32], node: Node, lives: int) -> int:
    """A lower bound. Some `lives` letters end the game if all miss, which loses every word that
    holds none of them, and no letters are held by more words than the commonest."""
    lost, rank = node.end - node.start, above_all(node)
    for _ in range(lives):
        rank = next_rank(ranks, rank)
        lost -= words_in(rank)
        if lost <= 0:
            return 0
    return lost


@inline
def width(words: int, lives: int) -> int:
    """How many letters to try. A wider search pays best, and costs least, near a game's end."""
    return 4 if words <= 200 and lives <= 6 else 3


@borrowing_kernel
def losses(search: Search, node: Node, lives: int, budget: int, forced: int) -> int:
    """The fewest words lost, if that is under the budget; else a lower bound, at least the budget.

    `forced` is the letter to guess first, or -1 to try the commonest few.
    """
    words = node.end - node.start
    key = key_of(search, node, lives + LANES * (forced + 1))
    entry = search.memo[key & np.uint64(len(search.memo) - 1)]
    floor, is_exact = divmod(_signed(entry[1]) if entry[0] == key else 0, 2)
    if is_exact or floor >= budget:
        return floor
    ranks = search.ranks[count_bits(node.guessed)]
    rank_letters(search, node, ranks)
    floor = max(floor, sure_losses(ranks, node, lives))
    best, rank = budget, above_all(node) if forced < 0 else ranks[forced] + 1
    for _ in range(width(words, lives) if forced < 0 else 1):
        rank = next_rank(ranks, rank)
        letter, hits = letter_in(rank), words_in(rank)
        if best <= floor or hits == 0 or is_raised(search.stop):
            break
        lost = 0
        for part in range(split(search, node, letter)):
            rest, left = child(search, node, letter, part), lives - (part == 0)
            if left == 0:
                lost += rest.end - rest.start
            elif rest.end - rest.start > left:  # else each miss rules out a word, so none is lost
                lost += losses(search, rest, left, best - lost, _signed(-1))
            if lost >= best:
                break
        best = min(best, lost)
        if hits == words:  # a letter in every word costs nothing, so no other can do better
            break
    entry[0], entry[1] = key, 2 * max(best, floor) + (best < budget)
    return max(best, floor)


@borrowing_kernel
def misses(search: Search, node: Node, letter: int) -> int:
    """The misses over all the words, if this letter is followed by the commonest each time."""
    total = 0
    for part in range(split(search, node, letter)):
        rest = child(search, node, letter, part)
        words = rest.end - rest.start
        total += words if part == 0 else 0
        if words > 1 and not is_raised(search.stop):
            ranks = search.ranks[count_bits(rest.guessed)]
            rank_letters(search, rest, ranks)
            total += misses(search, rest, letter_in(next_rank(ranks, above_all(rest))))
    return total


@inline
def order_options(search: Search, root: Node, options: NDArray[np.int64]) -> int:
    """Lists the commonest letters that hit, those with the fewest `misses` first.

    An option is one number that sorts by misses, then by commonness, and ends in the letter.
    """
    ranks, rank = search.ranks[count_bits(root.guessed)], above_all(root)
    rank_letters(search, root, ranks)
    for count in range(len(options)):
        rank = next_rank(ranks, rank)
        if words_in(rank) == 0:
            return count
        option = (misses(search, root, letter_in(rank)) * LANES + count) * LANES + letter_in(rank)
        place = count
        while place and options[place - 1] > option:
            options[place] = options[place - 1]
            place -= 1
        options[place] = option
    return len(options)


@borrowing_kernel
def best_letter(
    search: Search,
    spellings: NDArray[np.uint8],
    guessed: int,
    lives: int,
    options: NDArray[np.int64],
) -> int:
    """The letter with the fewest losses, then the fewest misses at worst, then on average.

    It tries as many letters as `options` has room for. If stopped, it returns the best so far.
    """
    describe_words(search, spellings)
    words = len(spellings)
    root = Node(0, words, words, guessed)
    options = options[: order_options(search, root, options)]
    for fewer_lives in range(1, lives):  # to lose nothing with fewer lives is a better worst case
        for option in options:
            if losses(search, root, fewer_lives, _signed(1), option % LANES) == 0:
                return int(option % LANES)
    best, fewest = options[0], words
    for option in options:
        lost = losses(search, root, lives, fewest, option % LANES)
        if lost < fewest:
            best, fewest = option, lost
    return int(best % LANES)
