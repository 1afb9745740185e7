"""SIMD operations on vectors of 64 integers, or *lanes*, written in LLVM's own instructions.

Numba vectorises a plain loop only if it can prove that the arrays do not overlap, and even then it
keeps running results in memory. These vectors stay in registers, on any processor.
A comparison sets all of a lane's bits for true, which is -1.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from anadrome.guessing.search.kernels.state import BLOCK


class Vector(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(f"Vector({dtype})")


def _vector(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), BLOCK)


register_model(Vector)(
    lambda manager, vector: models.PrimitiveModel(manager, vector, _vector(vector.dtype.bitwidth))
)


def _operation(result: Callable[..., Any]) -> Callable[[Callable[..., Any]], Any]:
    """Turns a function that emits LLVM code into one that kernels can call.

    `result` takes the types of the arguments, and gives the type that the operation returns.
    """

    def define(emit: Callable[..., Any]) -> Any:
        def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            values = cgutils.unpack_tuple(builder, arguments[0])
            for at, kind in enumerate(signature.args[0]):
                if isinstance(kind, types.Array):
                    values[at] = context.make_array(kind)(context, builder, values[at])
            if context.enable_boundscheck and emit.__name__ in ("load", "store"):
                _check_bounds(context, builder, *values[:3])
            return emit(builder, *values) or context.get_dummy_value()

        def typed(typing_context: Any, *kinds: Any) -> Any:
            return result(*kinds)(types.StarArgTuple.from_types(kinds)), lower

        typed.__name__, typed.__doc__ = emit.__name__, emit.__doc__
        return intrinsic(typed)

    return define


_alike = _operation(lambda first, *others: first)  # returns the type of its first argument

minus = _alike(ir.IRBuilder.sub)
either = _alike(ir.IRBuilder.or_)
both = _alike(ir.IRBuilder.and_)


@_operation(lambda array, row, column: Vector(array.dtype))
def load(builder: Any, array: Any, row: Any, column: Any) -> Any:
    """`array[row, column : column + BLOCK]`."""
    return builder.load(_address(builder, array, row, column), align=1)


@_operation(lambda *kinds: types.none)
def store(builder: Any, array: Any, row: Any, column: Any, vector: Any) -> None:
    """The reverse of `load`, widening the lanes to the array's type."""
    address = _address(builder, array, row, column)
    builder.store(_resize(builder, vector, address.type.pointee), address, align=1)


@_operation(lambda array, value: Vector(array.dtype))
def filled(builder: Any, array: Any, value: Any) -> Any:
    """One value in every lane, of the array's type."""
    return _everywhere(builder, value, _vector(array.data.type.pointee.width))


@_alike
def plus(builder: Any, vector: Any, others: Any) -> Any:
    """The sums. `others` is first converted to the type of `vector`."""
    return builder.add(vector, _resize(builder, others, vector.type))


@_alike
def times(builder: Any, vector: Any, others: Any) -> Any:
    """The products. `others` is first converted to the type of `vector`."""
    return builder.mul(vector, _resize(builder, others, vector.type))


@_alike
def below(builder: Any, vector: Any, others: Any) -> Any:
    """Zeroes each lane that is not less than that of `others`."""
    return builder.select(builder.icmp_unsigned("<", vector, others), vector, vector.type(None))


@_alike
def equal(builder: Any, vector: Any, others: Any) -> Any:
    return builder.sext(builder.icmp_unsigned("==", vector, others), vector.type)


@_alike
def lesser(builder: Any, vector: Any, others: Any) -> Any:
    return builder.select(builder.icmp_unsigned("<", vector, others), vector, others)


@_alike
def one_hot(builder: Any, vector: Any) -> Any:
    """`1 << lane % 8`."""
    return builder.shl(vector.type([1] * BLOCK), builder.and_(vector, vector.type([7] * BLOCK)))


@_alike
def bits_set(builder: Any, vector: Any) -> Any:
    return _call(builder, "ctpop", vector.type, vector)


@_operation(lambda vector: types.int64)
def largest(builder: Any, vector: Any) -> Any:
    value = _call(builder, "vector.reduce.umax", vector.type.element, vector)
    return builder.zext(value, ir.IntType(64))


@_operation(lambda vector, others: types.uint64)
def where_equal(builder: Any, vector: Any, others: Any) -> Any:
    """A 64-bit mask of the lanes that are equal."""
    return builder.bitcast(builder.icmp_unsigned("==", vector, others), ir.IntType(BLOCK))


@_operation(lambda vector, value: types.uint64)
def where_over(builder: Any, vector: Any, value: Any) -> Any:
    """A 64-bit mask of the lanes that are greater than a number, which must fit in a lane."""
    over = builder.icmp_unsigned(">", vector, _everywhere(builder, value, vector.type))
    return builder.bitcast(over, ir.IntType(BLOCK))


@_alike
def only(builder: Any, vector: Any, bits: Any) -> Any:
    """Zeroes each lane whose bit is not set."""
    return builder.select(builder.bitcast(bits, _vector(1)), vector, vector.type(None))


def _everywhere(builder: Any, value: Any, vector: Any) -> Any:
    value = _resize(builder, value, vector.element)
    first = builder.insert_element(vector(None), value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, _vector(32)(None))


def _address(builder: Any, array: Any, row: Any, column: Any) -> Any:
    row, column = (_resize(builder, index, ir.IntType(64)) for index in (row, column))
    offset = builder.add(builder.mul(row, builder.extract_value(array.shape, 1)), column)
    kind = _vector(array.data.type.pointee.width)
    return builder.bitcast(builder.gep(array.data, [offset]), kind.as_pointer())


def _check_bounds(context: Any, builder: Any, array: Any, row: Any, column: Any) -> None:
    """Makes `NUMBA_BOUNDSCHECK` cover vectors, as it covers plain indexing."""
    row, column = (_resize(builder, index, ir.IntType(64)) for index in (row, column))
    for axis, index in (0, row), (1, column), (1, builder.add(column, column.type(BLOCK - 1))):
        cgutils.do_boundscheck(context, builder, index, builder.extract_value(array.shape, axis))


def _resize(builder: Any, value: Any, target: Any) -> Any:
    old, new = (getattr(kind, "element", kind).width for kind in (value.type, target))
    return value if old == new else (builder.zext if old < new else builder.trunc)(value, target)


def _call(builder: Any, name: str, result: Any, vector: Any) -> Any:
    name = f"llvm.{name}.v{BLOCK}i{vector.type.element.width}"
    kind = ir.FunctionType(result, [vector.type])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [vector])
