import os
import tempfile

os.environ["BRISCA_DATA_DIR"] = tempfile.mkdtemp(prefix="brisca-tests-")

from brisca_site.settings import *  # noqa: F403
from brisca_site.settings import DATA_DIR, DATABASES

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads and other processes share it.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
