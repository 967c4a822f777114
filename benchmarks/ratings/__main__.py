"""Exits with 1 if an interval misses too often, or if a cheat pays."""

import sys

from django.core.management import call_command

from benchmarks.ratings import intervals
from benchmarks.rig.in_process import site_in_process

if __name__ == "__main__":
    are_true = intervals.measure_all()
    with site_in_process():
        from benchmarks.ratings import cheats

        call_command("migrate", verbosity=0)
        sys.exit(0 if cheats.measure_all() and are_true else 1)
