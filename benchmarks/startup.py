"""The whole-process time of the commands that must feel instant."""

from statistics import median

from benchmarks.harness import ANADROME, checksum, report, timed

COMMANDS = {"--help": 0.25, "boggle solve N3E0": 0.5, "boggle solve perslatgsineters": 0.5}


def main():
    outputs = []
    for command, target in COMMANDS.items():
        runs = [timed([*ANADROME, *command.split()]) for _ in range(12)][1:]
        seconds = median(run.seconds for run in runs)
        report(f"anadrome {command}", f"{seconds:.3f} s", f"{target} s")
        outputs.append(runs[0].output)
    checksum(outputs)


if __name__ == "__main__":
    main()
