"""Vectors of `LANES` integers, which LLVM maps to whatever registers the processor has.

Numba vectorises plain loops only when it can prove that arrays do not overlap, and then keeps
running results in memory. These stay in registers. A comparison gives all ones, or -1, for true.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from anadrome.guessing.kernels.state import LANES


class Lanes(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Lanes({dtype})")


def _vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), LANES)


register_model(Lanes)(
    lambda manager, lanes: models.PrimitiveModel(manager, lanes, _vector(lanes.dtype.bitwidth))
)


def _operation(result: Callable[..., Any]) -> Callable[[Callable[..., Any]], Any]:
    """Makes an operation of a function that emits it. `result` maps argument types to its type."""

    def define(emit: Callable[..., Any]) -> Any:
        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            values = cgutils.unpack_tuple(builder, arguments[0])
            for at, kind in enumerate(signature.args[0]):
                if isinstance(kind, types.Array):
                    values[at] = context.make_array(kind)(context, builder, values[at])
            return emit(builder, *values) or context.get_dummy_value()

        def typed(typing_context: Any, *kinds: Any) -> Any:
            return result(*kinds)(types.StarArgTuple.from_types(kinds)), lower

        typed.__name__, typed.__doc__ = emit.__name__, emit.__doc__
        return intrinsic(typed)

    return define


_alike = _operation(lambda first, *others: first)


@_operation(lambda array, row, column: Lanes(array.dtype))
def load(builder: Any, array: Any, row: Any, column: Any) -> Any:
    """`array[row, column : column + LANES]`."""
    return builder.load(_address(builder, array, row, column), align=1)


@_operation(lambda *kinds: types.none)
def store(builder: Any, array: Any, row: Any, column: Any, lanes: Any) -> None:
    """The reverse of `load`, widening the lanes to the array's type."""
    address = _address(builder, array, row, column)
    builder.store(_resize(builder, lanes, address.type.pointee), address, align=1)


@_operation(lambda *kinds: types.none)
def prefetch(builder: Any, array: Any, row: Any, column: Any) -> None:
    """Hints at a coming `load`. It is harmless past the array's end."""
    address = builder.bitcast(_address(builder, array, row, column), cgutils.voidptr_t)
    reading, lasting, data = map(ir.IntType(32), (0, 2, 1))
    _call(builder, "prefetch.p0", ir.VoidType(), address, reading, lasting, data)


@_operation(lambda array, value: Lanes(array.dtype))
def filled(builder: Any, array: Any, value: Any) -> Any:
    """One value in every lane, of the array's type."""
    return _spread(builder, value, _vector(array.data.type.pointee.width))


@_alike
def plus(builder: Any, lanes: Any, others: Any) -> Any:
    """The sums, of the first argument's type."""
    return builder.add(lanes, _resize(builder, others, lanes.type))


@_alike
def minus(builder: Any, lanes: Any, others: Any) -> Any:
    return builder.sub(lanes, others)


@_alike
def either(builder: Any, lanes: Any, others: Any) -> Any:
    return builder.or_(lanes, others)


@_alike
def equal(builder: Any, lanes: Any, others: Any) -> Any:
    return builder.sext(builder.icmp_unsigned("==", lanes, others), lanes.type)


@_alike
def both(builder: Any, lanes: Any, others: Any) -> Any:
    return builder.and_(lanes, others)


@_alike
def one_hot(builder: Any, lanes: Any) -> Any:
    """`1 << lane % 8`."""
    return builder.shl(lanes.type([1] * LANES), builder.and_(lanes, lanes.type([7] * LANES)))


@_alike
def bits_set(builder: Any, lanes: Any) -> Any:
    return _call(builder, "ctpop", lanes.type, lanes)


@_operation(lambda lanes: types.int64)
def largest(builder: Any, lanes: Any) -> Any:
    value = _call(builder, "vector.reduce.umax", lanes.type.element, lanes)
    return builder.zext(value, ir.IntType(64))


@_operation(lambda lanes, others: types.uint64)
def where_equal(builder: Any, lanes: Any, others: Any) -> Any:
    """A bit for each lane."""
    return builder.bitcast(builder.icmp_unsigned("==", lanes, others), ir.IntType(LANES))


@_alike
def only(builder: Any, lanes: Any, bits: Any) -> Any:
    """Zeroes each lane whose bit is not set."""
    return builder.select(builder.bitcast(bits, _vector(1)), lanes, lanes.type(None))


def _address(builder: Any, array: Any, row: Any, column: Any) -> Any:
    row, column = (_resize(builder, index, ir.IntType(64)) for index in (row, column))
    offset = builder.add(builder.mul(row, builder.extract_value(array.shape, 1)), column)
    vector = _vector(array.data.type.pointee.width)
    return builder.bitcast(builder.gep(array.data, [offset]), vector.as_pointer())


def _resize(builder: Any, value: Any, target: Any) -> Any:
    old, new = (getattr(kind, "element", kind).width for kind in (value.type, target))
    return value if old == new else (builder.zext if old < new else builder.trunc)(value, target)


def _spread(builder: Any, value: Any, vector: Any) -> Any:
    value = _resize(builder, value, vector.element)
    first = builder.insert_element(vector(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _vector(32)(None))


def _call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    if isinstance(values[0].type, ir.VectorType):
        name += f".v{LANES}i{values[0].type.element.width}"
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(
        cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}"), values
    )
