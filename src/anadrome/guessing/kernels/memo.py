"""Verdicts already reached, by candidates, guesses left and hard mode's demands.

A record is a verdict and then its whole key, which every look-up compares, because a collision of
hashes would forge a proof. A slot holds the offset of a key. When room runs out, all is forgotten.
"""

import numpy as np

from anadrome.guessing.kernels.state import NO_GUESS, Array, Memo, Node, Verdict
from anadrome.runtime.jit import wide_inline, wide_step

_SLOTS, _RECORDS = range(2)
_TOTAL, _GUESS = -2, -1  # where a record keeps them, counted from its key
_MIXER = np.uint64(0x9E3779B97F4A7C15)


@wide_inline
def attained(total: int, guess: int) -> Verdict:
    return Verdict(total, guess)


@wide_inline
def at_least(total: int) -> Verdict:
    return Verdict(total, NO_GUESS)


@wide_inline
def recall(memo: Memo, node: Node, demands: Array) -> Verdict:
    """What is known of a node: a lower bound of 0, if nothing."""
    record = memo.slots[_slot(memo, node, demands)]
    if record == 0:
        return at_least(0)
    return attained(memo.records[record + _TOTAL], memo.records[record + _GUESS])


@wide_step
def remember(memo: Memo, node: Node, demands: Array, verdict: Verdict) -> None:
    slots, records, used = memo
    # The second half of `records` is never full, so a draft key always has room.
    if 2 * used[_SLOTS] > len(slots) or 2 * used[_RECORDS] > len(records):
        for slot in range(len(slots)):
            slots[slot] = 0
        used[_SLOTS] = used[_RECORDS] = 0
    slot = _slot(memo, node, demands)
    if slots[slot] == 0:
        slots[slot] = used[_RECORDS] - _TOTAL
        used[_RECORDS] = slots[slot] + 2 + len(demands) + len(node.rows)
        used[_SLOTS] += 1
    records[slots[slot] + _TOTAL] = verdict.total
    records[slots[slot] + _GUESS] = verdict.guess


@wide_step
def _slot(memo: Memo, node: Node, demands: Array) -> int:
    """The node's slot, or the empty one where it belongs. Drafts its key as the next record's."""
    slots, records, used = memo
    key = records[used[_RECORDS] - _TOTAL :][: 2 + len(demands) + len(node.rows)]
    key[0], key[1] = len(node.rows), node.left
    for at in range(len(demands)):
        key[2 + at] = demands[at]
    for at in range(len(node.rows)):
        key[2 + len(demands) + at] = node.rows[at]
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
