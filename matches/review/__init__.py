"""Looking back at a finished match: its replay, its analysis and second tries."""
