"""Our cracker and the original, each against both servers.

    python -m benchmarks.hangman_cracker WORDS --server COMMAND --cracker COMMAND [--games N]

WORDS is the original server's list. Times are for the whole process, start-up included.
"""

import argparse
import shlex
import subprocess
import time
from itertools import islice

from benchmarks.hangman_servers import PEER_HELP, original_server, our_server
from benchmarks.harness import ANADROME, checksum, report, timed


def race(cracker, server, games):
    """Plays that many games, and returns the seconds taken and each game's line."""
    flags = ["-url", f"ws://{server}/ws", "-wordsurl", f"http://{server}/hangman/words"]
    command = [*cracker, *flags, "-quiet", "-forever"]
    start = time.perf_counter()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, **pipes) as process:
        results = (line for line in process.stdout if line.startswith(("Win: ", "Loss: ")))
        lines = list(islice(results, games))
        seconds = time.perf_counter() - start
        process.kill()
    return seconds, lines


def compare(title, server, crackers, games):
    rates, outcomes = [], []
    for name, command in crackers.items():
        seconds, lines = race(command, server, games)
        lost = sum(line.startswith("Loss") for line in lines)
        report(f"{title}, {name} cracker: played, lost", f"{len(lines):,}, {lost}", "no loss")
        rates.append(len(lines) / seconds)
        report("  games a second", f"{rates[-1]:,.0f}")
        outcomes.append((len(lines), lost))
    return rates[0] / rates[1], outcomes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words")
    parser.add_argument("--server", required=True, help=PEER_HELP)
    parser.add_argument("--cracker", required=True, help="runs gltchitm/hangman-cracker")
    parser.add_argument("--games", type=int, default=10_000)
    arguments = parser.parse_args()
    crackers = {"our": [*ANADROME, "hangman", "crack"], "original": shlex.split(arguments.cracker)}
    timed([*ANADROME, "hangman", "hint", "_E__O"])  # compiles
    with original_server(arguments.server, arguments.words) as server:
        ratio, theirs = compare("Original server", server, crackers, arguments.games)
        report("Our cracker's speed over the original's", f"{ratio:.2f} times", "over 1")
    with our_server(arguments.words) as server:
        _, ours = compare("Our server", server, crackers, arguments.games // 10)
    checksum(theirs, ours)  # the servers choose the secrets, so only the outcomes repeat
