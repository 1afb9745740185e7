"""The compiled search. `solve.py` is its heart, and `state.py` names what it works on."""
