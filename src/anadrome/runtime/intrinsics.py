"""Single machine instructions that Numba has no name for. Only kernels can call them."""

from typing import TYPE_CHECKING, Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

if TYPE_CHECKING:

    def count_bits(bits: Any) -> int: ...
    def lowest_bit(bits: Any) -> int: ...
    def is_raised(flag: Any) -> bool: ...
    def prefetch(array: Any, index: Any) -> None: ...

else:

    @intrinsic
    def count_bits(typing_context, bits):
        """How many bits are set."""

        def emit(context, builder, signature, arguments):
            return builder.ctpop(arguments[0])

        return bits(bits), emit

    @intrinsic
    def lowest_bit(typing_context, bits):
        """The index of the lowest set bit; the type's width if there is none."""

        def emit(context, builder, signature, arguments):
            return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

        return bits(bits), emit

    @intrinsic
    def is_raised(typing_context, flag):
        """Whether `flag[0]` is set. The load is atomic: a plain one would leave the loop."""

        def emit(context, builder, signature, arguments):
            data = context.make_array(flag)(context, builder, arguments[0]).data
            value = builder.load_atomic(data, "monotonic", flag.dtype.bitwidth // 8)
            return builder.icmp_unsigned("!=", value, value.type(0))

        return types.boolean(flag), emit

    @intrinsic
    def prefetch(typing_context, array, index):
        """Starts to bring `array[index]` into the cache, without waiting. Any index is safe."""

        def emit(context, builder, signature, arguments):
            data = context.make_array(array)(context, builder, arguments[0]).data
            address = builder.bitcast(builder.gep(data, [arguments[1]]), ir.IntType(8).as_pointer())
            flag = ir.IntType(32)
            kind = ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
            function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
            # The flags mean: for reading, into the nearest cache, and data rather than code.
            builder.call(function, [address, flag(0), flag(3), flag(1)])

        return types.void(array, index), emit
