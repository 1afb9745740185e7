"""Remembering the results of nodes, so that each is searched once.

A node's key is its size, its guesses left, its width, hard mode's demands and its rows. A record is
a result followed by its key, and a slot holds the offset of a key. Look-ups compare whole keys,
because a collision of hashes would give a false proof. When the memo is half full, it is emptied.
"""

import numpy as np

from anadrome.guessing.search.kernels.state import IMPOSSIBLE, NO_GUESS, Array, Memo, Node, Result
from anadrome.runtime.jit import wide_inline, wide_step

_SLOTS, _RECORDS = range(2)
_TOTAL, _GUESS = -2, -1  # where a record keeps them, counted from its key
_HEAD = 3  # the numbers in a key before its demands
_MIXER = np.uint64(0x9E3779B97F4A7C15)  # a hash is multiplied by this, to spread its bits


@wide_inline
def attained(total: int, guess: int) -> Result:
    return Result(total, guess)


@wide_inline
def at_least(total: int) -> Result:
    return Result(total, NO_GUESS)


@wide_inline
def recall(memo: Memo, node: Node, demands: Array) -> Result:
    """The node's remembered result, or a lower bound of 0 if it has none."""
    record = memo.slots[_slot(memo, node, demands)]
    if record == 0:
        return at_least(0)
    return attained(memo.records[record + _TOTAL], memo.records[record + _GUESS])


@wide_step
def remember(memo: Memo, node: Node, demands: Array, result: Result) -> None:
    slots, records, used = memo.slots, memo.records, memo.used
    if 2 * used[_SLOTS] > len(slots) or 2 * used[_RECORDS] > len(records):
        for slot in range(len(slots)):
            slots[slot] = 0
        used[_SLOTS] = used[_RECORDS] = 0
    slot = _slot(memo, node, demands)
    if slots[slot] == 0:
        slots[slot] = used[_RECORDS] - _TOTAL
        used[_RECORDS] = slots[slot] + _HEAD + len(demands) + len(node.rows)
        used[_SLOTS] += 1
    records[slots[slot] + _TOTAL] = result.total
    records[slots[slot] + _GUESS] = result.guess


@wide_step
def _slot(memo: Memo, node: Node, demands: Array) -> int:
    """The node's slot, or the empty one where it belongs.

    It builds the key where the next record would go, so `remember` need not copy it.
    """
    slots, records, used = memo.slots, memo.records, memo.used
    key = records[used[_RECORDS] - _TOTAL :][: _HEAD + len(demands) + len(node.rows)]
    key[0], key[1], key[2] = len(node.rows), node.left, min(node.width, IMPOSSIBLE)
    for at, demand in enumerate(demands, _HEAD):
        key[at] = demand
    for at, row in enumerate(node.rows, _HEAD + len(demands)):
        key[at] = row
    mixed = np.uint64(0)
    for number in key:
        mixed = (mixed + np.uint64(number)) * _MIXER
    slot = int(np.int64(mixed >> np.uint64(36))) & (len(slots) - 1)
    while slots[slot] and not _starts_with(records[slots[slot] :], key):
        slot = (slot + 1) & (len(slots) - 1)
    return slot


@wide_inline
def _starts_with(numbers: Array, key: Array) -> bool:
    at = 0
    while at < len(key) and numbers[at] == key[at]:
        at += 1
    return at == len(key)
