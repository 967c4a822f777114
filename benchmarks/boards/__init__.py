"""The boards at scale. Run `python -m benchmarks.boards`."""
