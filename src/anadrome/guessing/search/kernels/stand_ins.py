"""What the vector steps do, written in NumPy for whole rows. Uncompiled kernels call these instead.

Each must spend the same `steps` as the step that it stands in for, or a first hint could differ
from later ones. `runtime/uncompiled.py` says what the arguments are.
"""

from math import inf

import numpy as np

from anadrome.guessing.search.kernels import (
    bounds,
    coarser,
    families,
    memo,
    scan,
    shortlist,
    subtables,
)
from anadrome.guessing.search.kernels.state import BLOCK, NO_GUESS, Array, Node, Workspace
from anadrome.runtime.uncompiled import stands_in_for


@stands_in_for(scan.scan)
def _scan(work: Workspace, node: Node, cutoff: int, top_only: bool) -> int:
    rows, gains = np.asarray(node.rows), np.asarray(work.stack.gains[node.depth])
    is_first = _firsts(np.asarray(work.table.cells).take(rows, axis=0))
    parts = _count_parts(work, node, is_first)
    if len(work.table.weights):
        return _weighted_scan(work, node, cutoff, top_only, parts, is_first)
    most, adds_win = _block_maxima(parts), node.left > 2
    tops = _running_tops(work, cutoff, most, (parts[rows].max() + 1) * adds_win)
    least = tops[:-1].copy() if top_only else np.full(len(most), cutoff)
    least[: _candidate_blocks(work)] -= adds_win
    _spend_on_blocks(work, node, most, least, 0)
    gains[:] = parts * (most > least).repeat(BLOCK)
    gains[rows] += adds_win
    return int(tops[-1])


def _weighted_scan(
    work: Workspace, node: Node, cutoff: int, top_only: bool, parts: Array, is_first: Array
) -> int:
    rows, size = np.asarray(node.rows), len(node.rows)
    gains, heaviest = np.asarray(work.stack.gains[node.depth]), np.asarray(work.scratch.heaviest)
    weights = np.asarray(work.table.weights)[rows].astype(np.uint32)
    heaviest[1 : size + 1] = weights.cumsum()
    at_most, exact = heaviest.take(parts), np.einsum("r,rg->g", weights, is_first)
    listing, wins = len(work.choice.penalties) > 0, exact[rows] + weights
    too_few = max(1, (size - 1) // work.table.capacities[node.left - 1])
    best = _block_maxima((at_most if listing else exact) * (parts > too_few))
    tops = _running_tops(work, cutoff, best, wins.max())
    to_beat = tops[:-1] if top_only else np.full(len(best), cutoff)
    least = heaviest[1 : size + 1].searchsorted(to_beat, "right").clip(too_few)
    _spend_on_blocks(work, node, _block_maxima(parts), least, BLOCK)
    gains[:] = at_most * (parts > least.repeat(BLOCK))
    if not listing:
        near_top = (tops - tops // 8)[:-1] * (work.choice.width <= scan.NARROW)
        weighed = np.flatnonzero(gains > near_top.repeat(BLOCK))
        gains[weighed] = exact[weighed]
        last_first = (is_first * np.arange(1, size + 1, dtype=parts.dtype)[:, None]).max(axis=0)
        work.steps[0] -= 10 * len(weighed) + 2 * int(last_first[weighed].sum())
    gains[rows] = wins
    work.steps[0] -= size * (10 + 2 * size)
    return int(tops[-1])


def _firsts(codes: Array) -> Array:
    """Whether each cell is the first in its column with its code."""
    is_first = np.ones(codes.shape, np.bool_)
    for gap in range(1, len(codes)):
        is_first[gap:] &= codes[gap:] != codes[:-gap]
    return is_first


def _count_parts(work: Workspace, node: Node, is_first: Array) -> Array:
    """How many parts each guess makes, or 0 if it lacks a trait that hard mode demands."""
    parts: Array = is_first.view(np.uint8).sum(axis=0, dtype=np.min_scalar_type(len(is_first) + 1))
    for traits, demand in zip(
        np.asarray(work.table.traits), work.stack.demands[node.depth], strict=True
    ):
        if demand:
            parts *= traits & demand == demand
    return parts


def _block_maxima(row: Array) -> Array:
    return np.maximum.reduceat(row, np.arange(0, len(row), BLOCK))


def _candidate_blocks(work: Workspace) -> int:
    return (len(work.table.cells) - 1) // BLOCK + 1


def _running_tops(work: Workspace, cutoff: int, by_block: Array, best_candidate: int) -> Array:
    """The greatest gain that a scan has seen before each block, and after the last."""
    tops, wins_added = np.concatenate([[cutoff], by_block]), _candidate_blocks(work)
    tops[wins_added] = max(tops[wins_added], best_candidate)
    return np.maximum.accumulate(tops)


def _spend_on_blocks(work: Workspace, node: Node, most: Array, least: Array, extra: int) -> None:
    """A scan pays only for the blocks in which a legal guess might make over `least` parts."""
    limits = np.minimum(work.table.code_limits, len(node.rows))
    counted = (limits > least) & (most > 0)
    work.steps[0] -= int((8 + extra + len(node.rows) * limits // 5) @ counted)


@stands_in_for(scan.gain_below)
def _gain_below(work: Workspace, node: Node, gain: int) -> int:
    gains = np.asarray(work.stack.gains[node.depth])
    work.steps[0] -= len(gains) // 5
    return int((gains * (gains < gain)).max())


@stands_in_for(scan.find)
def _find(gains: Array, depth: int, gain: int, start: int) -> int:
    found: int = (np.asarray(gains[depth][start:]) == gain).tobytes().find(True)
    return NO_GUESS if found < 0 else start + found


@stands_in_for(coarser.drop_coarser)
def _drop_coarser(work: Workspace, node: Node, parts: Array) -> None:
    cells, gains = np.asarray(work.table.cells), np.asarray(work.stack.gains[node.depth])
    rows = work.stack.rows[node.depth + 1]
    firsts = [rows[part.start] for part in parts for _ in range(part.size)]
    kept = (cells.take(rows[: len(firsts)], axis=0) != cells.take(firsts, axis=0)).any(axis=0)
    kept.put(node.rows, True)
    gains *= kept
    work.steps[0] -= len(gains) // BLOCK * (8 + len(node.rows))


@stands_in_for(families.next_picker)
def _next_picker(work: Workspace, family: Node, share: int, guess: int) -> int:
    counts = np.asarray(work.stack.gains[family.depth])
    if guess == 0:
        codes = np.asarray(work.table.cells).take(family.rows, axis=0)
        counts[:] = _count_parts(work, family, _firsts(codes))
    found = (counts > share).tobytes().find(True, guess)
    blocks = (len(counts) - 1 if found < 0 else found) // BLOCK - (guess - 1) // BLOCK
    work.steps[0] -= blocks * (8 + len(family.rows) ** 2 // 5)
    return NO_GUESS if found < 0 else found


@stands_in_for(shortlist.offer_with_gain)
def _offer_with_gain(work: Workspace, node: Node, picks: Array, gain: int, least: int) -> None:
    guesses = np.flatnonzero(np.asarray(work.stack.gains[node.depth]) == gain)
    tried = _offer_in_turn(work, node, picks, guesses, least, win_bonus=0)
    work.steps[0] -= tried * (20 + 2 * len(node.rows))


@stands_in_for(shortlist.offer_every_guess)
def _offer_every_guess(work: Workspace, node: Node, picks: Array) -> None:
    guesses = np.flatnonzero(np.asarray(work.stack.gains[node.depth]) > 1)
    _offer_in_turn(work, node, picks, guesses, -inf, work.choice.win_bonus)
    work.steps[0] -= sum(codes * (BLOCK + len(node.rows)) // 2 for codes in work.table.code_limits)


def _offer_in_turn(
    work: Workspace, node: Node, picks: Array, guesses: Array, least: float, win_bonus: int
) -> int:
    """Offers guesses until no pick is worse than `least`, and returns how many it got through."""
    rows, weights = np.asarray(node.rows), np.asarray(work.table.weights)
    weights = weights[rows] if len(weights) else np.ones_like(rows)
    replies = np.asarray(work.table.cells)[rows].take(guesses, axis=1)
    is_code = replies == np.arange(len(work.scratch.by_code), dtype=replies.dtype)[:, None, None]
    tallies = np.einsum("r,crg->cg", weights.astype(np.uint32), is_code)  # code, row and guess
    by_part = np.asarray(work.choice.penalties).take(tallies)
    penalties = by_part.max(axis=0) if work.choice.minimax else by_part.sum(axis=0)
    penalties -= win_bonus * tallies[-1].astype(int)  # the last code is a win
    worst, offered = picks[-1].penalty, set()
    for at, penalty in enumerate(penalties.tolist()):
        if penalty < worst and (column := replies[:, at].tobytes()) not in offered:
            offered.add(column)
            shortlist.offer(work, node, picks, int(guesses[at]), penalty)
            if (worst := picks[-1].penalty) <= least:
                return at + 1
    return len(guesses)


@stands_in_for(subtables.renumber)
def _renumber(cells: Array, every_row: Array, labels: Array) -> None:
    codes, columns = np.asarray(cells), np.arange(cells.shape[1])
    occurs = np.zeros((len(labels), len(columns)), codes.dtype)
    occurs[codes, columns] = 1
    codes[:] = occurs.cumsum(axis=0, dtype=codes.dtype)[codes, columns] - 1


# Python could run these two as they are, but they would take much of its time.


@stands_in_for(bounds._clashes)
def _clashes(cells: Array, rows: Array, guess: int) -> int:
    return len(rows) - len({cells[row][guess] for row in rows})


@stands_in_for(memo._starts_with)
def _starts_with(numbers: Array, key: Array) -> bool:
    return bool(numbers[: len(key)] == key)
