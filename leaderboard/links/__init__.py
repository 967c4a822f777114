"""Challenges by link: a private set of deals, played as a day's are."""
