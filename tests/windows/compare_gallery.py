"""compare_gallery.py LINUX COMMAND...: both programs must give the same states over each example's first second."""

import csv
import subprocess
import sys

# The two systems' sin, exp and pow differ in the last bit, and a run may magnify that.
TOLERANCE = 1e-9


def output(command: list[str]) -> list[str]:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout.splitlines()


def difference(ours: list[str], theirs: list[str]) -> float:
    """The largest one, as a share of the largest value in its column, or of 1 for smaller columns."""
    if ours[0] != theirs[0] or len(ours) != len(theirs):
        return float("inf")
    tables = [zip(*([float(cell) for cell in row] for row in csv.reader(lines[1:]))) for lines in (ours, theirs)]
    return max(abs(a - b) / size
               for first, second in zip(*tables)
               for size in [max(1.0, *map(abs, first))]
               for a, b in zip(first, second))


def main() -> int:
    linux, windows = sys.argv[1:2], sys.argv[2:]
    differences = {}
    for line in output(linux + ["examples"]):
        name = line.split()[0]
        run = ["simulate", "example:" + name, "--duration", "1", "--interval", "0.01"]
        differences[name] = difference(output(linux + run), output(windows + run))
    failed = {name: value for name, value in differences.items() if not value <= TOLERANCE}
    for name, value in failed.items():
        print(f"{name} differs by {value:.1e}")
    worst = max(differences, key=differences.__getitem__)
    print(f"{list(differences.values()).count(0)} examples agree in every digit, "
          f"and {worst} differs most, by {differences[worst]:.1e}")
    print(f"{len(differences) - len(failed)} passed, {len(failed)} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
