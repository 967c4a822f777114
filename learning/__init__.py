"""The lesson, the puzzles, and what a player's own matches say of how they play."""
