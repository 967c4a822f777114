"""What a player is told: the list of what waits for them, and mail with its outbox."""
