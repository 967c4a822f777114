"""Pairing strangers, ratings, the ladder and public profiles."""
