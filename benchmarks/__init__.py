"""Measurements and drills, each run as `python -m benchmarks.NAME`."""
