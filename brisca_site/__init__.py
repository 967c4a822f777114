"""Settings, routes, processes, and the pages that draw on every app."""

import os

# Before anything imports NumPy. The bots' matrices are small: more threads would only spin.
for _name in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_name, "1")
