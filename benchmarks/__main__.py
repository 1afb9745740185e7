"""Runs every benchmark, or those named, each in a process of its own. See docs/benchmarks.md."""

import argparse
import subprocess
import sys
import time
from pathlib import Path

# Each benchmark's arguments. `@FILE` is under --reference, and `{NAME}` is a peer's option. A group
# in a list is left out if it names something that was not given; without the rest it cannot run.
BENCHMARKS = {
    "startup": [],
    "boggle_scoring": [["--peer", "{scorer}"]],
    "boggle_chances": [["--counted", "@boggle/probabilities.csv"]],
    "boggle_jobs": [],
    "boards": ["@boggle/boards.csv"],
    "app": [["{app}"]],
    "trainer": [],
    "coach": [],
    "first_run": [],
    "lexicons": [],
    "languages": [],
    "definitions": ["--csw"],
    "wordle_exact": ["@wordle", ["--peer", "{wordle}"]],
    "records": [
        ["--wordle", "@wordle/original-guesses.txt"],
        ["--mit", "@jotto/mit-1971.txt"],
        ["--peer", "{wordle}"],
    ],
    "jotto_bound": [],
    "jotto_strengths": [],
    "wordle_likely": ["@wordle"],
    "wordle_languages": ["@languages"],
    "hints": [],
    "first_hints": [],
    "guessing_coach": [["@wordle/played.csv"]],
    "hangman_audit": [
        ["--original", "@hangman/original-words.txt"],
        ["--chosen", "@hangman/chosen-secrets.txt"],
        ["--unseen", "@hangman/unseen-train.txt", "@hangman/unseen-test.txt"],
    ],
    "hangman_hints": [],
    "hangman_coach": [["@hangman/chosen-secrets.txt"]],
    "rooms": [],
    "hangman_cracker": [
        "@hangman/original-words.txt",
        *("--server", "{server}", "--cracker", "{cracker}"),
    ],
    "hangman_load": ["@hangman/original-words.txt", ["--server", "{server}"]],
}
PEERS = {
    "scorer": "a command that scores boards with danvk/hybrid-boggle",
    "app": "the address of a running scheibo/boggle",
    "wordle": "the absolute path of alex1770/wordle's program",
    "server": "a command that starts gltchitm/hangman on 127.0.0.1, with {port} for the port",
    "cracker": "a command that runs gltchitm/hangman-cracker",
}


def fill(argument, options):
    """The argument's value, or None if it needs a file or a peer that was not given."""
    if argument.startswith("@"):
        return options.reference and str(options.reference.resolve() / argument[1:])
    return getattr(options, argument.strip("{}")) if argument.startswith("{") else argument


def arguments_for(name, options):
    arguments = []
    for part in BENCHMARKS[name]:
        if isinstance(part, str):
            arguments.append(fill(part, options))
        elif None not in (group := [fill(argument, options) for argument in part]):
            arguments += group
    return None if None in arguments else arguments


def run(name, options):
    """Whether it ended well."""
    print(f"\n## {name}", flush=True)
    if (arguments := arguments_for(name, options)) is None:
        print("Left out: it needs --reference, or a peer.")
        return True
    start = time.perf_counter()
    status = subprocess.call([sys.executable, "-m", f"benchmarks.{name}", *arguments])
    print(f"{'FAILED after' if status else 'Took'} {time.perf_counter() - start:.0f} s.")
    return status == 0


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument(
        "--reference", type=Path, help="a folder of other people's lists and results"
    )
    for peer, meaning in PEERS.items():
        parser.add_argument(f"--{peer}", help=meaning)
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark called {unknown[0]}")
    if failed := [name for name in options.names or BENCHMARKS if not run(name, options)]:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
