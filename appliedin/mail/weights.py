"""A logistic regression from a message's features to its kind. `python -m benchmarks.mail train` fits it."""

import csv
import math
from functools import cache
from pathlib import Path

from appliedin.mail.features import vector
from appliedin.mail.kinds import KINDS, MailKind

FILE = Path(__file__).with_name("weights.csv")
SCALE = 10  # The file holds tenths.
INTERCEPT = "intercept"

# For each feature, its weight for each of KINDS.
Weights = dict[str, list[int]]


@cache
def shipped_weights() -> Weights:
    with FILE.open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    return {feature: list(map(int, weights)) for feature, *weights in rows}


def chances(features: set[str], weights: Weights) -> dict[MailKind, float]:
    """The probability of each kind."""
    values = vector(features & weights.keys()) | {INTERCEPT: 1.0}
    odds = {
        kind: math.exp(sum(value * weights[name][at] for name, value in values.items()) / SCALE)
        for at, kind in enumerate(KINDS)
    }
    return {kind: each / sum(odds.values()) for kind, each in odds.items()}
