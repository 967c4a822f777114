"""The web server, the workers and beat, and the supervisor that runs them together."""
