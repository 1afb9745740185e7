"""Compiled loops. Cells are bits of a 64-bit set, and tiles number an alphabet's letters from 0."""
