"""The real settings, on throwaway data. Of the environment only DATABASE_URL counts.

The cache and the broker are those of a site with no Redis. The `site` fixture brings one.
"""

import atexit
import os
import shutil
import tempfile

KEPT = {"BRISCA_CHROMIUM"}
for name in list(os.environ):
    if name.startswith(("BRISCA_", "EMAIL_URL", "REDIS_URL")) and name not in KEPT:
        del os.environ[name]
os.environ["BRISCA_DATA_DIR"] = tempfile.mkdtemp(prefix="brisca-tests-")
atexit.register(shutil.rmtree, os.environ["BRISCA_DATA_DIR"], ignore_errors=True)

from brisca_site.settings import *  # noqa: E402, F403
from brisca_site.settings import DATA_DIR, DATABASES, LOGGING  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
LOGGING["root"]["handlers"] = []  # Pytest shows the log of a test that fails.

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads and other processes share it.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
    DATABASES["default"]["CONN_MAX_AGE"] = 0
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    DATABASES["default"]["OPTIONS"]["pool"] |= {"max_size": 30, "timeout": 30}
