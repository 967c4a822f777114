"""The screen on which a match is played: its moves, its live updates and what it shows."""
