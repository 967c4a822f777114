"""Python runs this first in each process of a test's site, which would spend a quarter of its short
life collecting garbage. The drill and the proofs of installing do without it."""

import atexit
import gc

gc.set_threshold(50_000)
atexit.register(gc.freeze)
