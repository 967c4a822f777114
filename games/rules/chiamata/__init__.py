"""Briscola chiamata: five players, an auction, and a secret partner."""
