"""Hard: its networks, the features they read, and the search that checks their choice."""
