"""Trying one guess: splitting a node into parts, and bounding them without recursion."""

from anadrome.guessing.kernels.bounds import glance, survey
from anadrome.guessing.kernels.state import (
    GLANCED,
    IMPOSSIBLE,
    NO_GUESS,
    SOLVED,
    SURVEYED,
    Array,
    Node,
    Search,
    Verdict,
)
from anadrome.runtime.jit import wide_inline, wide_step

NO_PART = -1
LARGEST, SMALLEST = 1, -1


@wide_step
def play(search: Search, node: Node, guess: int) -> None:
    """Makes a column of the table the guess that is being tried."""
    for at in range(len(node.rows)):
        search.scratch.replies[at] = search.table.cells[node.rows[at], guess]
    for word in range(len(search.table.traits)):
        search.stack.played[node.depth, word] = search.table.traits[word, guess]


@wide_step
def split(search: Search, node: Node, winner: int) -> int:
    """Lists and counts the parts that the guess being tried makes. The row it wins is in none."""
    replies, by_code = search.scratch.replies, search.scratch.by_code
    parts, below = search.stack.parts[node.depth], search.stack.rows[node.depth + 1]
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
    search.fuel[0] -= 100 + 40 * len(node.rows)
    return count


@wide_inline
def enter(search: Search, node: Node, parts: Array, index: int) -> Node:
    """A part as a node. Hard mode now demands what the guess shares with its candidates."""
    stack, start, size = search.stack, parts[index].start, parts[index].size
    rows = stack.rows[node.depth + 1][start : start + size]
    for word in range(stack.demands.shape[1]):
        shared = stack.played[node.depth, word] & search.table.traits[word, rows[0]]
        stack.demands[node.depth + 1, word] = stack.demands[node.depth, word] | shared
    # Guessing candidates in turn never takes more than their number, so spare guesses are alike.
    return Node(rows, min(node.left - 1, size), node.depth + 1)


@wide_step
def bound_parts(search: Search, node: Node, parts: Array, budget: int) -> int:
    """A lower bound on the guess's total. It stops tightening once that reaches the budget."""
    total = len(node.rows)
    for index in range(len(parts)):
        parts[index].bound = 0
        verdict = glance(search, enter(search, node, parts, index))
        total = revise(total, parts, index, verdict, GLANCED)
        if total == IMPOSSIBLE:
            return total
    if budget == IMPOSSIBLE and node.left > 3:  # a survey is then unlikely to rule anything out
        return total
    for _ in range(len(parts)):
        index = next_part(parts, GLANCED, LARGEST)  # its bound will rise the most
        if index == NO_PART or total >= budget:
            break
        share = share_of(budget, total, parts, index)
        verdict = survey(search, enter(search, node, parts, index), share)
        total = revise(total, parts, index, verdict, SURVEYED)
    return total


@wide_inline
def share_of(budget: int, total: int, parts: Array, index: int) -> int:
    """A part's budget: what is left when the other parts meet their bounds."""
    bound: int = parts[index].bound
    return IMPOSSIBLE if budget == IMPOSSIBLE else budget - total + bound


@wide_inline
def revise(total: int, parts: Array, index: int, verdict: Verdict, stage: int) -> int:
    """Takes a verdict on one part, and returns the guess's new total."""
    rise: int = max(0, verdict.total - parts[index].bound)
    parts[index].bound += rise
    parts[index].stage = stage if verdict.guess == NO_GUESS else SOLVED
    return min(total + rise, IMPOSSIBLE)


@wide_inline
def next_part(parts: Array, stage: int, order: int) -> int:
    """The `LARGEST` or `SMALLEST` part that is not past this stage."""
    best, size = NO_PART, -IMPOSSIBLE
    for index in range(len(parts)):
        if parts[index].stage <= stage and order * parts[index].size > size:
            best, size = index, order * parts[index].size
    return best
