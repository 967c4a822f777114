"""Stocking puzzles, choosing one for a player, and playing it."""
