import numpy as np

from anadrome.lexicon.caching import cached_arrays, path_of, stored_arrays


def cached(number):
    return cached_arrays("sample", lambda: {"numbers": np.full(100, number)})["numbers"][0]


def test_arrays_are_made_once(home):
    assert [cached(1), cached(2)] == [1, 1]


def test_a_damaged_entry_is_made_again(home):
    cached(1)
    path = home / "cache" / "sample.npz"
    data = path.read_bytes()
    for number, damaged in enumerate([b"", data[:-30], data[:400] + b"x" + data[401:]], 2):
        path.write_bytes(damaged)
        assert cached(number) == number


def test_no_flipped_bit_gives_other_arrays(home):
    arrays = {"long": np.arange(9000, dtype=np.int16), "short": np.arange(3)}
    cached_arrays("sample", lambda: arrays)
    data = path_of("sample").read_bytes()
    header = data.index(b"(9000,)")
    for place in [*range(header, header + 7), *range(len(data) - 200, len(data))]:
        path_of("sample").write_bytes(data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :])
        if (found := stored_arrays("sample")) is not None:
            np.testing.assert_equal(found, arrays)


def test_a_cache_that_cannot_be_written_is_done_without(home):
    home.write_text("a file where the folder should be")
    assert [cached(1), cached(2)] == [1, 2]
