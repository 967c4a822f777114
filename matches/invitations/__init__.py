"""Playing with friends: invitations, the lobby and rematches."""
