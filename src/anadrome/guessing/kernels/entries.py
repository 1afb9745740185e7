"""The kernels that Python calls, on a node of depth 0 whose demands are in place."""

from anadrome.guessing.kernels.parts import bound_parts, enter, play, split
from anadrome.guessing.kernels.scan import scan
from anadrome.guessing.kernels.shortlist import shortlist
from anadrome.guessing.kernels.solve import halted, solve
from anadrome.guessing.kernels.state import NO_GUESS, Array, Node, Search
from anadrome.runtime.jit import borrowing_kernel


@borrowing_kernel
def unfold(search: Search, node: Node, budget: int, paths: Array) -> tuple[int, int]:
    """Solves the node. Given room in `paths`, writes each candidate's guesses along its row."""
    total, guess = solve(search, node, budget)
    if len(paths) == 0 or guess == NO_GUESS or halted(search):
        return total, guess
    for row in node.rows:
        paths[row, node.depth] = guess
    play(search, node, guess)
    parts = search.stack.parts[node.depth][: split(search, node, guess)]
    for index in range(len(parts)):
        unfold(search, enter(search, node, parts, index), budget, paths)
    return total, guess


@borrowing_kernel
def split_root(search: Search, node: Node, winner: int, budget: int) -> tuple[int, int]:
    """Splits the node by the replies in the scratch. Returns a lower bound, and how many parts."""
    parts = search.stack.parts[0][: split(search, node, winner)]
    return bound_parts(search, node, parts, budget), len(parts)


@borrowing_kernel
def scan_root(search: Search, node: Node, listing: bool) -> int:
    """Writes the gain of every guess and, if `listing`, the shortlist, whose length it returns."""
    top = scan(search, node, 0, False)
    return shortlist(search, node, top) if listing else 0
