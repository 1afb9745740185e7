"""Trying one guess: splitting a node into its parts."""

from anadrome.guessing.search.kernels.state import Array, Node, Workspace
from anadrome.guessing.search.kernels.weights import total_weight
from anadrome.runtime.jit import wide_inline, wide_step


@wide_step
def play(work: Workspace, node: Node, guess: int) -> None:
    """Copies a guess's replies and traits to where `split` and `enter` read them."""
    cells, replies, played = work.table.cells, work.scratch.replies, work.stack.played[node.depth]
    for at, row in enumerate(node.rows):
        replies[at] = cells[row][guess]
    for group in range(len(played)):
        played[group] = work.table.traits[group][guess]


@wide_step
def split(work: Workspace, node: Node, winner: int) -> int:
    """Sorts the node's rows into parts by their replies, and returns the number of parts.

    This is a counting sort into the next depth's rows. `winner`, the row guessed, is left out.
    """
    replies, by_code = work.scratch.replies, work.scratch.by_code
    parts, below = work.stack.parts[node.depth], work.stack.rows[node.depth + 1]
    count = 0
    for at, row in enumerate(node.rows):
        code = replies[at]
        parts[count].start = code  # until the sizes are known, it holds the part's code
        count += (by_code[code] == 0) & (row != winner)
        by_code[code] += row != winner
    start = 0
    for part in parts[:count]:
        code = part.start
        part.start, part.size = start, by_code[code]
        by_code[code] = start
        start += part.size
    for at, row in enumerate(node.rows):
        if row != winner:
            code = replies[at]
            below[by_code[code]] = row
            by_code[code] += 1
    for code in replies[: len(node.rows)]:
        by_code[code] = 0
    work.steps[0] -= 100 + 40 * len(node.rows)
    return count


@wide_inline
def enter(work: Workspace, node: Node, parts: Array, index: int) -> Node:
    """The node for one part. Hard mode now demands the traits that the guess shares with it."""
    stack, start, size = work.stack, parts[index].start, parts[index].size
    rows = stack.rows[node.depth + 1][start : start + size]
    if size > 2:  # a smaller part just guesses its candidates, which are always legal
        before, after = stack.demands[node.depth], stack.demands[node.depth + 1]
        for group, played in enumerate(stack.played[node.depth]):
            after[group] = before[group] | (played & work.table.traits[group][rows[0]])
    # n candidates never need more than n guesses. Capping `left` there lets the memo match more.
    left = min(node.left - 1, size)
    return Node(rows, left, node.depth + 1, total_weight(work.table, rows), work.choice.width)
