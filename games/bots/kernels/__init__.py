"""The code that numba compiles. Only processes that search import it.

numba notices a change to a function's own file but not to the files of the functions that it
calls, so each state of this folder gets a cache of its own.
"""

import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

F = TypeVar("F", bound=Callable[..., Any])


def _cache_folder() -> Path:
    sources = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    root = os.environ.get("NUMBA_CACHE_DIR") or platformdirs.user_cache_dir("omi")
    return Path(root) / f"kernels-{hashlib.sha256(sources).hexdigest()[:12]}"


vars(numba.config)["CACHE_DIR"] = str(_cache_folder())


def kernel(signature: str) -> Callable[[F], F]:
    """Compile for one signature, without reference counts: a kernel allocates nothing.

    The signature also stops numba from specialising on literal arguments, which multiplies the
    compile time and, in a recursive call, aborts a process that loads the function from the cache.
    """
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
    return cast("Callable[[F], F]", numba.njit(signature, cache=True, fastmath=True, **options))
