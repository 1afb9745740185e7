"""This file makes the folder a package, or a stray `tests` that spylls installs would hide it."""
