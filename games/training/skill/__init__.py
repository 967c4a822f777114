"""Fitting what judges strength from moves: a network of win chances, and the scale."""
