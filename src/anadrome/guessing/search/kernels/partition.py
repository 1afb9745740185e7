"""Trying one guess: splitting a node into its parts."""

from anadrome.guessing.search.kernels.state import Array, Node, Workspace
from anadrome.guessing.search.kernels.weights import total_weight
from anadrome.runtime.jit import wide_inline, wide_step


@wide_step
def play(work: Workspace, node: Node, guess: int) -> None:
    """Copies a guess's replies and traits to where `split` and `enter` read them."""
    for at in range(len(node.rows)):
        work.scratch.replies[at] = work.table.cells[node.rows[at], guess]
    for group in range(len(work.table.traits)):
        work.stack.played[node.depth, group] = work.table.traits[group, guess]


@wide_step
def split(work: Workspace, node: Node, winner: int) -> int:
    """Sorts the node's rows into parts by their replies, and returns the number of parts.

    This is a counting sort into the next depth's rows. `winner`, the row guessed, is left out.
    """
    replies, by_code = work.scratch.replies, work.scratch.by_code
    parts, below = work.stack.parts[node.depth], work.stack.rows[node.depth + 1]
    count = 0
    for at in range(len(node.rows)):
        parts[count].start = replies[at]  # until the sizes are known, it holds the part's code
        count += (by_code[replies[at]] == 0) & (node.rows[at] != winner)
        by_code[replies[at]] += node.rows[at] != winner
    start = 0
    for part in parts[:count]:
        code = part.start
        part.start, part.size = start, by_code[code]
        by_code[code] = start
        start += part.size
    for at in range(len(node.rows)):
        if node.rows[at] != winner:
            below[by_code[replies[at]]] = node.rows[at]
            by_code[replies[at]] += 1
    for at in range(len(node.rows)):
        by_code[replies[at]] = 0
    work.steps[0] -= 100 + 40 * len(node.rows)
    return count


@wide_inline
def enter(work: Workspace, node: Node, parts: Array, index: int) -> Node:
    """The node for one part. Hard mode now demands the traits that the guess shares with it."""
    stack, start, size = work.stack, parts[index].start, parts[index].size
    rows = stack.rows[node.depth + 1][start : start + size]
    before, after = stack.demands[node.depth], stack.demands[node.depth + 1]
    for group, played in enumerate(stack.played[node.depth]):
        after[group] = before[group] | (played & work.table.traits[group][rows[0]])
    # n candidates never need more than n guesses. Capping `left` there lets the memo match more.
    left = min(node.left - 1, size)
    return Node(rows, left, node.depth + 1, total_weight(work.table, rows), work.choice.width)
