"""Judging the moves of a hand from views alone, and telling its luck from its play."""
