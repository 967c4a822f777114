"""Game logic. Nothing in this package touches the database."""
