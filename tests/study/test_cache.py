import os

import numpy as np

from anadrome.lexicon import load_lexicon
from anadrome.study.cache import cached_values


def cached(digest):
    cached_values(digest, "new", lambda: {"points": np.zeros(1)})


def test_only_the_long_unused_values_of_lists_that_are_not_installed_are_swept_away(home):
    enable = load_lexicon().digest[:32]
    for digest in (enable, "used", "unused"):
        cached(digest)
    for path in home.glob("cache/values/*.npz"):
        os.utime(path, (0, 0))
    cached("used")
    cached("another")
    kept = {path.name.removesuffix("-new.npz") for path in home.glob("cache/values/*.npz")}
    assert kept == {enable, "used", "another"}
