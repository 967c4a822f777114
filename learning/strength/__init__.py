"""A player's strength and habits, judged from their moves, and their everyday figures."""
