"""The kernels that Python calls. Each works on a node of depth 0, whose demands are in place."""

from anadrome.guessing.kernels.parts import bound_parts, split
from anadrome.guessing.kernels.scan import scan
from anadrome.guessing.kernels.shortlist import shortlist
from anadrome.guessing.kernels.solve import solve, unfold
from anadrome.guessing.kernels.state import NO_GUESS, Array, Node, Search
from anadrome.runtime.jit import borrowing_kernel


@borrowing_kernel
def solve_root(search: Search, node: Node, budget: int, paths: Array) -> tuple[int, int]:
    """Solves the node. Given room for `paths`, and if it meets the budget, also unfolds it."""
    verdict = solve(search, node, budget)
    if len(paths) and verdict.guess != NO_GUESS:
        unfold(search, node, paths)
    return verdict.total, verdict.guess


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
