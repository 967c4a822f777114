"""The lesson and the puzzles, both played on the matches' own table."""
