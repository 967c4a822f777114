"""Keeping order: names, reports, blocks, what staff do about them, and announcements."""
