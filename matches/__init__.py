"""Matches, stored and played."""
