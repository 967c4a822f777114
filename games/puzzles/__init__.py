"""Positions in which one card is clearly best, found in self-play. A puzzle holds only a view."""
