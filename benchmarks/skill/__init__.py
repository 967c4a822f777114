"""Whether moves tell a player's strength. Run `python -m benchmarks.skill`."""
