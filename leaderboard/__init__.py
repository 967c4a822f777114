"""The daily challenge and challenges by link, with par, boards and leagues."""
