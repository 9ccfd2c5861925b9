import atexit
import gc
import os
import shutil
import tempfile
from pathlib import Path

gc.set_threshold(50_000)  # as the `omi` command does

# Kept between runs, for the sake of compiled code, static files and an empty database.
os.environ.setdefault("OMI_DATA_DIR", str(Path(__file__).resolve().parent.parent / ".test-cache"))
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(os.environ["OMI_DATA_DIR"]) / "cache"))
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its idle threads would spin on the other tests' cores.
for name in ("REDIS_URL", "OMI_PACE", "OMI_PUBLIC_URL", "OMI_TRUSTED_PROXIES", "OMI_DEBUG"):
    os.environ.pop(name, None)

from omi_site import catalogues  # noqa: E402
from omi_site.settings import *  # noqa: E402, F403
from omi_site.settings import DATABASES, STORAGES  # noqa: E402

catalogues.compile_stale()

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}

PATIENCE_SECONDS = 60  # A busy machine may stall a test for longer than the site would wait.
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because threads that share an in-memory database fail instead of waiting for a lock.
    scratch = tempfile.mkdtemp(prefix="omi-tests-")
    atexit.register(shutil.rmtree, scratch, ignore_errors=True)
    DATABASES["default"]["TEST"] = {"NAME": f"{scratch}/omi.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
    DATABASES["default"]["OPTIONS"]["timeout"] = PATIENCE_SECONDS
else:
    DATABASES["default"]["OPTIONS"]["connect_timeout"] = PATIENCE_SECONDS
    DATABASES["default"]["OPTIONS"]["pool"]["timeout"] = PATIENCE_SECONDS
