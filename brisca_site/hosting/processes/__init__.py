"""The web and event servers, the workers and beat, and the supervisor that runs them together."""
