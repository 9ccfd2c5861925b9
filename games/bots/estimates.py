"""Comparing actions over the same sampled deals, so that the luck of the sample cancels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from games.engine import Action

Values = NDArray[np.float64]
Choice = TypeVar("Choice")
Judge = Callable[[Sequence[Action], slice], Values]

_BATCH = 32
_CLEAR_ERRORS = 2.0


@dataclass(frozen=True, slots=True)
class Estimate:
    tokens: float
    error: float  # the standard error of the difference from the best action


def compare(
    choices: Sequence[Choice],
    judge: Callable[[Sequence[Choice], slice], Values],
    samples: int,
    racing: bool = False,
) -> dict[Choice, Estimate]:
    """Estimate each choice. `judge` gives each a row of values, over a slice of the samples.

    In a race, a choice that falls clearly behind is dropped, and is missing from the answer.
    """
    values = np.zeros((len(choices), 0))
    batch = _BATCH if racing else samples
    for first in range(0, samples, batch):
        values = np.hstack([values, judge(choices, slice(first, first + batch))])
        behind, errors = _behind(values)
        if racing:
            # The slack keeps a choice that has only been unlucky in a few samples.
            close = behind <= _CLEAR_ERRORS * errors + 1 / values.shape[1]
            choices = [choice for choice, kept in zip(choices, close, strict=True) if kept]
            values = values[close]
            if len(choices) == 1 or (first and errors[close].max() < 1e-9):
                break
    estimates = zip(choices, values.mean(axis=1), _behind(values)[1], strict=True)
    return {choice: Estimate(float(tokens), float(error)) for choice, tokens, error in estimates}


def _behind(values: Values) -> tuple[Values, Values]:
    gaps = values[values.mean(axis=1).argmax()] - values
    return gaps.mean(axis=1), gaps.std(axis=1) / max(values.shape[1] - 1, 1) ** 0.5
