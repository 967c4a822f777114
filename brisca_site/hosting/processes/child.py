"""Runs a command for the supervisor, and ends with it even if it is killed outright."""

import os
import signal
import threading

from brisca_site.cli import main


def _end_with_supervisor() -> None:
    os.read(0, 1)  # The supervisor holds the other end and never writes: this waits for its death.
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=_end_with_supervisor, daemon=True).start()
    main()
