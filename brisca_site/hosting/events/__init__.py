"""The `events` process, which passes on to open pages what `matches.streams` announces."""
