"""Where compiled code is kept."""

import os
from pathlib import Path


def keep_in(folder: Path) -> None:
    """Cache in this folder, unless NUMBA_CACHE_DIR is set. Call before importing the solver."""
    os.environ.setdefault("NUMBA_CACHE_DIR", str(folder))
