"""Busts in medallions, for the computer players and for people to choose."""
