"""Proving that a node cannot finish in time, by looking at only a few of its candidates.

A *family* is a set of words that differ in one place, like FIGHT, LIGHT, MIGHT and NIGHT. In Wordle
a guess *picks out* a few members, each with a reply of its own, and gives the rest one reply. FLAME
picks out FIGHT, LIGHT and MIGHT. That is slow, so it is usually a family that overruns a limit.
A strategy for a node also finds any subset of it, so if a family cannot finish, nor can the node.

Other games' replies need not split a family so, and their tables list no families.
"""

from anadrome.guessing.search.kernels import simd
from anadrome.guessing.search.kernels.counting import by_pairs
from anadrome.guessing.search.kernels.memo import at_least, recall, remember
from anadrome.guessing.search.kernels.partition import play, split
from anadrome.guessing.search.kernels.scan import legal_guesses
from anadrome.guessing.search.kernels.state import BLOCK, IMPOSSIBLE, Array, Node, Workspace
from anadrome.runtime.jit import wide_inline, wide_step


@wide_step
def has_doomed_family(work: Workspace, node: Node) -> bool:
    """Whether some family among the candidates cannot finish in the guesses left."""
    families, members = work.table.families, work.scratch.by_family
    smallest = 2 * node.left  # guesses that pick out two members each would finish a smaller one
    if len(node.rows) < smallest:
        return False
    for row in node.rows:
        for family in families[row]:
            members[family] += 1
    work.steps[0] -= 10 * len(node.rows)
    doomed = False
    for row in node.rows:
        for place, family in enumerate(families[row]):
            if members[family] >= smallest and not doomed:
                rows, size = work.stack.rows[node.depth + 1], 0
                for other in node.rows:
                    rows[size] = other
                    size += families[other][place] == family
                doomed = not _can_finish(work, _below(work, node, rows[:size], node.left))
            members[family] = 0
    return doomed


@wide_step
def _can_finish(work: Workspace, family: Node) -> bool:
    """Whether the guesses before the last can pick out every member but one.

    Their order does not matter, so the first may as well be the one that picks out the most, and
    that is at least an even share. Hard mode's later demands are ignored, which only helps.
    """
    size, demands = len(family.rows), work.stack.demands[family.depth]
    if size <= family.left or family.left == 1:
        return size <= family.left
    known = recall(work.memo, family, demands)
    if known.total:
        return known.total < IMPOSSIBLE
    share = -(-(size - 1) // (family.left - 1))
    counts = work.stack.gains  # here it holds counts of parts
    for column in range(0, counts.shape[1], BLOCK):
        legal = legal_guesses(work.table.traits, demands, column)
        parts = simd.only(by_pairs(work, family.rows, work.scratch.counts, column, share), legal)
        simd.store(counts, family.depth, column, parts)
        work.steps[0] -= 8 + size * size // 5
        for guess in range(column, column + BLOCK if simd.largest(parts) > share else 0):
            picks_enough = counts[family.depth, guess] > share  # one part is those not picked out
            if picks_enough and _can_finish(work, _rest(work, family, guess)):
                remember(work.memo, family, demands, at_least(1))  # any total under IMPOSSIBLE
                return True
    remember(work.memo, family, demands, at_least(IMPOSSIBLE))
    return False


@wide_inline
def _rest(work: Workspace, family: Node, guess: int) -> Node:
    """The members that a guess does not pick out, which are its largest part."""
    play(work, family, guess)
    start = size = 0
    for part in work.stack.parts[family.depth][: split(work, family, guess)]:
        if part.size > size:
            start, size = part.start, part.size
    rows = work.stack.rows[family.depth + 1][start : start + size]
    return _below(work, family, rows, family.left - 1)


@wide_inline
def _below(work: Workspace, node: Node, rows: Array, left: int) -> Node:
    """A family one depth down, with the same demands. A width of 0 sets it apart in the memo."""
    below = work.stack.demands[node.depth + 1]
    for group, demand in enumerate(work.stack.demands[node.depth]):
        below[group] = demand
    return Node(rows, left, node.depth + 1, 0, 0)
