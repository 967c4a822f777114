"""Whom the test of foresight hides. Run `python -m benchmarks.foresight`."""
