"""Compiled code. Importing a module here loads Numba."""
