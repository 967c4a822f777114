"""What a player is told when no page can tell them: mail, and its outbox."""
