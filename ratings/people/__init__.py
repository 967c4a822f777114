"""Public profiles, and the players whom a member follows or has met."""
