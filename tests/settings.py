import atexit
import os
import shutil
import tempfile

os.environ["ROOFPIN_DATA_DIR"] = tempfile.mkdtemp(prefix="roofpin-test-")
atexit.register(shutil.rmtree, os.environ["ROOFPIN_DATA_DIR"], ignore_errors=True)

from qc.settings import *  # noqa: F403
from qc.settings import DATA_DIR, DATABASES, IMAGERY_URLS

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CELERY_BROKER_URL = "memory://localhost"
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that the live server's threads lock and wait as they do in use.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}

# No test may reach a real imagery service: this is no address at all. Tests set those of their own servers.
IMAGERY_URLS = dict.fromkeys(IMAGERY_URLS, "unset")
