"""Jobs for a search process, which can import nothing that needs Django."""

import os
import sys
import time
from pathlib import Path


def surroundings():
    return os.nice(0), "numba" in sys.modules


def wait_for(path):
    Path(f"{path}.begun").touch()
    while not Path(path).exists():
        time.sleep(0.01)
