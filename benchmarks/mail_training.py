"""The labelled messages of `fixtures/mail`, and fitting `appliedin/mail/weights.csv` to them."""

import csv
import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from appliedin.mail.features import features_of, vector
from appliedin.mail.kinds import KINDS
from appliedin.mail.letter import Letter
from appliedin.mail.message import MailMessage, parse_message
from appliedin.mail.weights import FILE, INTERCEPT, SCALE, Weights
from tests.mail.letters import letter

SETS = Path(__file__).parent.parent / "fixtures" / "mail"
HELD_ASIDE = ["held_aside_1", "held_aside_2"]  # Never trained on, and only their totals are shown.
TRAINING_SETS = sorted({path.stem for path in SETS.glob("*.toml")} - {*HELD_ASIDE})
FEWEST_MESSAGES = 3  # A rarer feature is left out.
_ENCODINGS = ("8bit", "quoted-printable", "base64")


@dataclass
class Labelled:
    label: str
    message: MailMessage

    @property
    def name(self) -> str:
        return self.message.subject or self.message.text[:40]

    @cached_property
    def letter(self) -> Letter:
        return Letter(self.message)

    @cached_property
    def features(self) -> set[str]:
        return features_of(self.letter)


def labelled(name: str) -> list[Labelled]:
    found = []
    for label, entries in tomllib.loads((SETS / f"{name}.toml").read_text("utf-8")).items():
        for number, (subject, body) in enumerate(entries):
            form = {"subtype": "html" if body.startswith("<") else "plain", "cte": _ENCODINGS[number % 3]}
            data = letter(subject, body, "Team <team@mail.example>", **form)
            found.append(Labelled(label, parse_message(data)))
    return found


def training_messages() -> list[Labelled]:
    return [each for name in TRAINING_SETS for each in labelled(name)]


def fit(messages: list[Labelled]) -> Weights:
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    # The weights never see these. A refused loan would teach them that a refusal is no rejection.
    messages = [each for each in messages if not each.letter.is_about_something_else]
    counts = Counter(feature for each in messages for feature in each.features)
    known = {feature for feature, count in counts.items() if count >= FEWEST_MESSAGES}
    columns = DictVectorizer()
    rows = columns.fit_transform([vector(each.features & known) for each in messages])
    model = LogisticRegression(C=50, class_weight="balanced", max_iter=1000, tol=1e-6)
    model.fit(rows, [KINDS.index(each.label) for each in messages])
    fitted = {INTERCEPT: model.intercept_} | dict(zip(columns.feature_names_, model.coef_.T, strict=True))
    return {feature: [round(weight * SCALE) for weight in weights] for feature, weights in fitted.items()}


def train() -> None:
    rows = [[feature, *weights] for feature, weights in fit(training_messages()).items()]
    with FILE.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([["feature", *KINDS], *rows])
    print(f"Wrote {len(rows):,} features to {FILE.name}.")
