"""Who is playing: users, guests and their preferences."""
