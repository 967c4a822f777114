"""Playing with friends: invitations, and what keeps a table of several people in step."""
