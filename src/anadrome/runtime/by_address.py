"""Passing a large named tuple to kernels as one address.

Numba passes a tuple by copying its fields, and describes each array with seven numbers or more. A
search has thirty arrays, so that copying would be much of the code that it has to compile.
"""

from typing import Any

from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    NativeValue,
    infer_getattr,
    lower_getattr_generic,
    models,
    register_model,
    typeof_impl,
    unbox,
)


def pass_by_address(named_tuple: type) -> None:
    """Makes kernels take this class by address. They can read its fields by name, and no more."""
    as_tuple = typeof_impl.dispatch(tuple)
    typeof_impl.register(named_tuple, lambda value, context: Address(as_tuple(value, context)))


class Address(types.Type):  # type: ignore[misc]
    """Numba's type for the address of a named tuple."""

    def __init__(self, pointee: Any) -> None:
        self.pointee = pointee
        super().__init__(f"Address({pointee})")

    def field(self, name: str) -> Any:
        """A field's type. A tuple inside the tuple is not copied either."""
        kind = self.pointee.types[self.pointee.fields.index(name)]
        return Address(kind) if isinstance(kind, types.BaseNamedTuple) else kind


def _model(manager: Any, address: Address) -> Any:
    pointer = manager.lookup(address.pointee).get_value_type().as_pointer()
    return models.PrimitiveModel(manager, address, pointer)


def _from_python(address: Address, value: Any, call: Any) -> Any:
    """Puts the tuple on the stack of the call from Python, which outlives the kernel."""
    native = call.unbox(address.pointee, value)
    pointer = cgutils.alloca_once_value(call.builder, native.value)
    return NativeValue(pointer, native.is_error, native.cleanup)


@infer_getattr
class _FieldTypes(AttributeTemplate):  # type: ignore[misc]
    key = Address

    def generic_resolve(self, address: Address, name: str) -> Any:
        return address.field(name)


def _read_field(context: Any, builder: Any, address: Address, pointer: Any, name: str) -> Any:
    field = cgutils.gep_inbounds(builder, pointer, 0, address.pointee.fields.index(name))
    return field if isinstance(address.field(name), Address) else builder.load(field)


register_model(Address)(_model)
unbox(Address)(_from_python)
lower_getattr_generic(Address)(_read_field)
