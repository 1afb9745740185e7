"""The search itself, compiled by Numba. Start with `state.py`, then `solve.py`."""
