"""Boards of a day, a week, a month and all time, which all work one way."""
