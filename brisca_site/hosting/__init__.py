"""What keeps the site running, and knows nothing of cards."""
