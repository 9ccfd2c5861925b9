"""The arrays that training leaves in `tables/`, each file with the version of its layout."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

FOLDER = Path(__file__).parent / "tables"
VERSIONS = {"networks": 2, "calls": 1}


def load(name: str) -> NDArray[Any]:
    with np.load(FOLDER / f"{name}.npz") as stored:
        if stored["version"] != VERSIONS[name]:
            raise ValueError(f"{name}.npz is of another version. Run `omi train {name}`.")
        values: NDArray[Any] = stored["values"]
    return values


def save(name: str, values: NDArray[Any], folder: Path = FOLDER) -> Path:
    path = folder / f"{name}.npz"
    np.savez_compressed(path, version=VERSIONS[name], values=values)
    return path
