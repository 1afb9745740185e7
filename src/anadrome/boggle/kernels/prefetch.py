"""The processor's prefetch instruction, which Numba has no name for. Only kernels can call it."""

from typing import TYPE_CHECKING, Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic

if TYPE_CHECKING:

    def prefetch(array: Any, index: Any) -> None: ...

else:

    @intrinsic
    def prefetch(typing_context, array, index):
        """Starts to bring `array[index]` into the cache, and does not wait for it."""

        def emit(context, builder, signature, arguments):
            data = context.make_array(array)(context, builder, arguments[0]).data
            address = builder.bitcast(builder.gep(data, [arguments[1]]), ir.IntType(8).as_pointer())
            flag = ir.IntType(32)
            kind = ir.FunctionType(ir.VoidType(), [address.type, flag, flag, flag])
            function = builder.module.declare_intrinsic("llvm.prefetch", [address.type], kind)
            # The flags mean: for reading, into the nearest cache, and data rather than code.
            builder.call(function, [address, flag(0), flag(3), flag(1)])

        return types.void(array, index), emit
