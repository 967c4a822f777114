"""Private leagues: their members’ share of the public boards."""
