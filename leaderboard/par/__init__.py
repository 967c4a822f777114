"""Par: what Hard makes of a challenge's cards, and how a player stands against it."""
