"""The search itself, compiled by Numba. Start with `state.py`, then `solve.py`.

The decorators, like `wide_step`, only say how to compile a function: see `runtime/jit.py`.
"""
