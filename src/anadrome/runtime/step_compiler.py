"""Compiling a step only as far as its callers need.

Numba optimises each function with a copy of all that it calls, and turns the lot into machine code.
So a step that is five calls deep is compiled six times. Only the kernel's own copy ever runs.
"""

from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class StepCompiler(Compiler):  # type: ignore[misc]
    def compile_extra(self, function: Any) -> Any:
        self.state.library = _StepLibrary(self.state.targetctx.codegen(), function.__qualname__)
        return super().compile_extra(function)


class _StepLibrary(JITCodeLibrary):  # type: ignore[misc]
    def _optimize_final_module(self) -> None:
        """The kernel optimises the step, once it has linked it in."""

    def _finalize_specific(self) -> None:
        self._finalized = True
        self._get_module_for_linking()  # Numba keeps this copy of the code, for callers
        for function in self._final_module.functions:
            if not function.is_declaration:
                function.linkage = "available_externally"  # LLVM makes no machine code for these
        super()._finalize_specific()
