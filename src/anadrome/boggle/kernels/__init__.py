"""Compiled loops. Cells are bits of a 64-bit set, and tiles are 0 for A to 25 for Z."""
