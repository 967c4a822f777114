"""What people who play each other again and again have: notes, and a running score."""
