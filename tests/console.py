"""Runs in a site's `omi shell`, and forks for each piece of code, so that Django starts once."""

import json
import os
import sys
import traceback
from contextlib import redirect_stdout
from io import StringIO
from random import Random

from games.matches import chance
from omi_site.bench import seeding  # noqa: F401 (most code wants it)


def answer(namespace):
    chance.rng = Random(0)
    for line in sys.stdin:
        if os.fork() == 0:
            print(json.dumps(_outcome(json.loads(line), namespace)), flush=True)
            os._exit(0)
        if os.wait()[1]:
            return


def _outcome(code, namespace):
    """What the code printed, and its traceback if it failed."""
    with redirect_stdout(StringIO()) as printed:
        try:
            exec(code, namespace)
        except Exception:
            return printed.getvalue(), traceback.format_exc()
    return printed.getvalue(), ""
