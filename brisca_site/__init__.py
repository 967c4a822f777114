"""Settings, routes, processes, and the pages that draw on every app."""
