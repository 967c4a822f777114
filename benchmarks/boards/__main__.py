"""Measure the boards in a throwaway database, and exit with 1 if a target is missed."""

import sys

from benchmarks.rig.in_process import site_in_process


def main() -> int:
    with site_in_process():
        from benchmarks.boards.measuring import measure  # Needs the models loaded.

        is_met = measure()
    print("\nEvery target is met." if is_met else "\nA target is missed.")
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
