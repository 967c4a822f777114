"""Whether a habit that was planted is the one named, and at its real cost."""
