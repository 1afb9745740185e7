"""The Numba decorators. Importing this is slow, so only `kernels/` folders do."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import config, njit, types

from anadrome.runtime.errors import UnavailableError
from anadrome.runtime.kernel_cache import cached
from anadrome.runtime.step_compiler import StepCompiler

if config.DISABLE_JIT:  # kernels use vectors and machine instructions, which Python cannot run
    raise UnavailableError("NUMBA_DISABLE_JIT is set, but the solvers must be compiled. Unset it.")

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never divide by zero on purpose, and Python's check for it blocks vectorising.
_KERNEL = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_STEP = {
    **_KERNEL,
    "_nrt": False,
    "no_cpython_wrapper": True,
}
_WIDE_STEP = {**_STEP, "pipeline_class": StepCompiler}


def kernel(function: Function) -> Function:
    """Compiles a function that Python calls, or that recurses, and caches it on disk."""
    return cast(Function, cached(njit(**_KERNEL)(function)))


def borrowing_kernel(function: Function) -> Function:
    """A `kernel` that neither allocates nor returns arrays, so it needs no reference counts.

    Those counts are atomic: they slow every call that passes arrays, and threads fight over them.
    """
    return cast(Function, cached(njit(**_KERNEL, _nrt=False)(function)))


def inline(function: Function) -> Function:
    """Compiles a step that only kernels call, merged into its callers. It must not allocate."""
    return cast(Function, njit(**_STEP, forceinline=True)(function))


def wide_inline(function: Function) -> Function:
    """An `inline` step for a large search, made quick to compile.

    It takes every integer as 64 bits, so it compiles once, and only its kernels optimise it.
    """
    return cast(Function, _widened(njit(**_WIDE_STEP, forceinline=True)(function)))


def wide_step(function: Function) -> Function:
    """Like `wide_inline`, for a step too large to be worth a copy in each caller."""
    # Left unset, `forceinline` is inherited from whichever caller is compiled first.
    return cast(Function, _widened(njit(**_WIDE_STEP, forceinline=False)(function)))


def _widened(dispatcher: Any) -> Any:
    """Left alone, Numba compiles again for each width of integer and for each constant."""
    template_for = dispatcher.get_call_template

    def wide(kind: Any) -> Any:
        return types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)

    dispatcher.get_call_template = lambda kinds, named: template_for([*map(wide, kinds)], named)
    return dispatcher
