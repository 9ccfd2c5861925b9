"""Where compiled code is kept."""

import os
from pathlib import Path


def keep_in(folder: Path) -> None:
    """Call before the solver or the expert is imported. NUMBA_CACHE_DIR, if set, prevails."""
    os.environ.setdefault("NUMBA_CACHE_DIR", str(folder))
