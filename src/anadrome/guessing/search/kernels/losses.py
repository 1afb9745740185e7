"""A second branch and bound, for a node that no play is sure to finish in time.

Here a result's total is a *loss*: the weight of the candidates that are not found in time.
"""

from anadrome.guessing.search.kernels.memo import attained, recall, remember
from anadrome.guessing.search.kernels.partition import enter, play, split
from anadrome.guessing.search.kernels.queue import settles
from anadrome.guessing.search.kernels.scan import find, gain_below, scan
from anadrome.guessing.search.kernels.solve import halted
from anadrome.guessing.search.kernels.state import NO_GUESS, Node, Result, Workspace
from anadrome.guessing.search.kernels.weights import total_weight
from anadrome.runtime.jit import borrowing_kernel

_UNHURRIED = 100  # guesses left; with so many, a scan passes over no guess for the limit's sake


@borrowing_kernel
def least_loss(work: Workspace, node: Node, budget: int) -> Result:
    """The node's least loss if that is under the budget, or else a lower bound that reaches it."""
    rows, left, depth, weight, width = node
    if left == 1 or len(rows) <= 2:  # guess the heaviest, which come first
        return attained(total_weight(work.table, rows[left:]), rows[0])
    known = recall(work.memo, node, work.stack.demands[depth])
    if settles(known, budget):
        return known
    # Two guesses find only the heaviest of each part, which is no more than the gain.
    cutoff = max(1, weight - budget) if left == 2 else 1
    gain = scan(work, Node(rows, _UNHURRIED, depth, weight, width), cutoff, False)
    best, guess, taken = NO_GUESS, NO_GUESS, 0
    while gain > cutoff and known.total < budget and (taken < width or left == 2):
        guess = find(work.stack.gains, depth, gain, guess + 1)
        if guess == NO_GUESS:
            gain = gain_below(work, node, gain)
            continue
        play(work, node, guess)
        parts = work.stack.parts[depth][: split(work, node, guess)]
        loss, taken = 0, taken + 1
        for index in range(len(parts)):
            if parts[index].size >= left and loss < budget:  # a smaller part loses nothing
                loss += least_loss(work, enter(work, node, parts, index), budget - loss).total
        if halted(work):
            return known
        if loss < budget:
            best, budget = guess, loss
            cutoff = max(1, weight - budget) if left == 2 else 1
    result = Result(budget, best)
    remember(work.memo, node, work.stack.demands[depth], result)
    return result
