"""Running a kernel as plain Python. That is about 100 times slower, but it starts at once.

The kernel's own source runs, with two changes. Its arrays become views that give Python's integers,
since NumPy's are slow and overflow at 8 bits where Numba's do not. And a step that Python cannot
run, or would run too slowly, is swapped for its *stand-in*, which must have just the same effects.

A slice of records becomes a list, so a kernel must set a record's fields, and never a whole record.
"""

import sys
from collections.abc import Callable
from functools import cache
from threading import Lock
from types import FunctionType, ModuleType
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., Any])

_stand_ins: dict[Any, Callable[..., Any]] = {}
_copies: dict[ModuleType, ModuleType] = {}
_copying = Lock()


def stands_in_for(step: Any) -> Callable[[Function], Function]:
    """Makes a plain function the stand-in for a step. `np.asarray` turns its views into arrays."""

    def register(function: Function) -> Function:
        _stand_ins[step] = function
        return function

    return register


def run_uncompiled(kernel: Any, *arguments: Any) -> Any:
    with _copying:
        function = _plain(kernel)
    with np.errstate(over="ignore"):  # hashes overflow on purpose
        return function(*map(_view, arguments))


def _plain(step: Any) -> Callable[..., Any]:
    """The step's source, or its stand-in's, as a function of a plain copy of its module."""
    source = _stand_ins.get(step) or getattr(step, "py_func", step)
    names = vars(_plain_module(sys.modules[source.__module__]))
    return FunctionType(source.__code__, names, None, source.__defaults__, source.__closure__)


def _plain_module(module: ModuleType) -> ModuleType:
    """A copy in which the steps are plain functions, and so are those of the modules beside it."""
    if module not in _copies:
        _copies[module] = copy = ModuleType(module.__name__)
        vars(copy).update(vars(module))
        for name, value in vars(module).items():
            is_own = isinstance(value, FunctionType) and value.__module__ == module.__name__
            if is_own or hasattr(value, "py_func") or (callable(value) and value in _stand_ins):
                setattr(copy, name, _plain(value))
            elif isinstance(value, ModuleType) and value.__package__ == module.__package__:
                setattr(copy, name, _plain_module(value))
    return _copies[module]


def _view(value: Any) -> Any:
    """The same memory, which reads and writes as it does in a compiled kernel."""
    if isinstance(value, tuple):
        return getattr(value, "_make", tuple)(map(_view, value))
    if not isinstance(value, np.ndarray):
        return value.item() if isinstance(value, np.generic) else value
    if value.ndim > 1:
        return _Grid(value)
    if value.dtype.names:  # as C structures, records have their fields as attributes
        return (_structure(value.dtype) * len(value)).from_buffer(value)
    return value.data


_structure: Any = cache(np.ctypeslib.as_ctypes_type)


class _Grid(dict[Any, Any]):
    """A view of two dimensions. A `memoryview` alone has `grid[row, column]`, but no `grid[row]`.

    It is a dictionary of the rows read so far, as no method of ours would find one as quickly.
    """

    def __init__(self, array: NDArray[Any]) -> None:
        self._array, self.shape = array, array.shape

    def __array__(self, dtype: None = None, copy: None = None) -> NDArray[Any]:
        return self._array

    def __len__(self) -> int:
        return len(self._array)

    def __missing__(self, index: Any) -> Any:
        if type(index) is tuple:
            return self[index[0]][index[1]]
        return self.setdefault(index, _view(self._array[index]))

    def __setitem__(self, index: tuple[int, int], value: int) -> None:
        self[index[0]][index[1]] = value
