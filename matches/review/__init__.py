"""Looking back at a finished match: its replay, its analysis and the proof of its deal."""
