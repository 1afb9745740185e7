"""The first hint after an install, which waits for the compiler, and the one after it."""

import os
from tempfile import TemporaryDirectory

from benchmarks.harness import ANADROME, report, timed

COMMANDS = ["wordle hint crane:BYBBG", "jotto hint glass:2", "hangman hint __LLS"]


def main():
    for command in COMMANDS:
        with TemporaryDirectory() as cache:
            os.environ["NUMBA_CACHE_DIR"] = cache
            first, second = (timed([*ANADROME, *command.split()]).seconds for _ in range(2))
        report(command, f"{first:.1f} s, then {second:.1f} s")


if __name__ == "__main__":
    main()
