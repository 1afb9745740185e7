"""Random draws that depend on a seed alone, on every machine and NumPy release (SplitMix64)."""

import hashlib

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from anadrome.boggle.arrays import Tiles
from anadrome.runtime.jit import inline

Stream = NDArray[uint64]
"""A generator's state, in an array of one so that kernels can advance it."""

_STEP = uint64(0x9E3779B97F4A7C15)


def seed_of(*parts: object) -> int:
    """A seed for one named piece of work, unrelated to that of any other."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=8).digest())


def stream_of(*parts: object) -> Stream:
    return np.array([seed_of(*parts)], uint64)


@inline
def _draw(stream: Stream) -> uint64:
    stream[0] += _STEP
    return scramble(stream[0])


@inline
def scramble(bits: uint64) -> uint64:
    bits = (bits ^ bits >> uint64(30)) * uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> uint64(27)) * uint64(0x94D049BB133111EB)
    return bits ^ bits >> uint64(31)


@inline
def below(stream: Stream, limit: int) -> uint64:
    """A whole number from 0 up to, but not including, `limit`."""
    return (_draw(stream) >> uint64(32)) * uint64(limit) >> uint64(32)


@inline
def below_each(stream: Stream, first: int, second: int) -> tuple[uint64, uint64]:
    """Two numbers like `below`'s, from the two halves of one draw."""
    return _split(_draw(stream), first, second)


@inline
def fill_pairs(
    stream: Stream, firsts: NDArray[np.uint32], second: int, pairs: NDArray[np.uint32]
) -> None:
    """Calls `below_each` for each of `firsts`, in a loop that the compiler can vectorise."""
    state = stream[0]
    for index in range(len(firsts)):
        state += _STEP
        pairs[0, index], pairs[1, index] = _split(scramble(state), firsts[index], second)
    stream[0] = state


@inline
def _split(bits: uint64, first: int, second: int) -> tuple[uint64, uint64]:
    half = uint64(32)
    high, low = bits >> half, bits & uint64(0xFFFFFFFF)
    return high * uint64(first) >> half, low * uint64(second) >> half


@inline
def fraction(stream: Stream) -> float:
    """A number from 0 up to, but not including, 1."""
    return float(np.int64(_draw(stream) >> uint64(11))) / 2.0**53


@inline
def shake(dice: Tiles, stream: Stream, order: Tiles, tiles: Tiles) -> None:
    """Shuffles `order`, which has the die in each cell, and rolls each die into `tiles`."""
    for cell in range(len(tiles)):
        ahead, face = below_each(stream, len(tiles) - cell, dice.shape[1])
        other = cell + np.int64(ahead)
        order[cell], order[other] = order[other], order[cell]
        tiles[cell] = dice[order[cell], face]
