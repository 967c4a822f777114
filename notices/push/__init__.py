"""Web Push: RFC 8030 for the request, 8291 for its encryption and 8292 for who sends it."""
