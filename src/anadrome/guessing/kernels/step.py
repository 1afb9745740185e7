"""Decorators for the steps of the search, which only other kernels call."""

from typing import Any, cast

from numba import njit, types

from anadrome.runtime import jit
from anadrome.runtime.jit import Function


def inline(function: Function) -> Function:
    """A small step, merged into its callers."""
    return cast(Function, _compiled_once(jit.inline(function)))


def step(function: Function) -> Function:
    """A step too large to be worth a copy in each caller."""
    options = {**cast(Any, jit.inline(function)).targetoptions, "forceinline": False}
    del options["nopython"]
    return cast(Function, _compiled_once(njit(**options)(function)))


def _compiled_once(dispatcher: Any) -> Any:
    """Widens integer arguments, or Numba would compile again for each width and each constant."""
    template_for = dispatcher.get_call_template

    def widened(kind: Any) -> Any:
        return types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)

    dispatcher.get_call_template = lambda kinds, named: template_for([*map(widened, kinds)], named)
    return dispatcher
