"""What a new user must type on the captured real forms, in order: `python -m benchmarks.new_user [--show]`.

The user is the sample candidate, with what `init` asks filled in, no key and no kept answer. They accept
every suggestion, answer each other required field, and have each answer remembered. Every job is in the US.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator

from appliedin.answers.accept import keep
from appliedin.answers.context import Context
from appliedin.answers.fitting import CHOICES, options_of
from appliedin.answers.kept import Kept
from appliedin.answers.options import lead
from appliedin.answers.resolve import answer_fields
from appliedin.forms import SEVERAL, Field, Value
from appliedin.postings.posting import Posting
from benchmarks import forms
from benchmarks.answers import TODAY
from benchmarks.material import real
from benchmarks.wordings import candidate

LAST = 10
EFFORTS = ("filled", "accepted", "picked", "consented", "typed", "written")
_TYPED = {"number": "3", "date": "2027-02-01", "url": "https://example.com", "email": "a@example.com"}


def effort(field: Field) -> str | None:
    """None for an optional field that is left blank. "written" is an essay, or any box of several lines."""
    if field.answer is not None:
        return "filled"
    if not field.required or field.kind == "file":
        return None
    if field.suggestion:
        return "accepted"
    if field.kind in CHOICES:
        return "consented" if field.topic == "consent" else "picked"
    return "written" if field.topic in ("essay", "cover_letter") or field.kind == "textarea" else "typed"


def reply(field: Field) -> Value:
    if field.suggestion:
        return field.suggestion.value
    options = options_of(field)
    wanted = field.topic == "consent" or field.kind == "checkbox"
    text = next((one for one in options if lead(one)[0] == wanted), options[0] if options else "")
    text = text or _TYPED.get(field.kind, "My own answer")
    return [text] if field.kind in SEVERAL else text


def applications(read: dict[str, list[Field]]) -> Iterator[tuple[str, list[tuple[str, Field]]]]:
    """Each form's name, and the effort that each of its fields took."""
    profile, resume = candidate("sample")
    profile = profile.model_copy(deep=True)
    profile.person.time_zone, profile.employment.complete = "Central Time", True
    kept: list[Kept] = []
    for name, fields in read.items():
        company = name.partition("/")[2].removesuffix(".html").partition("-")[0]
        posting, efforts = Posting(company=company, location="United States"), list[tuple[str, Field]]()
        for at in range(len(fields)):
            # From the top of the form, since an answer may settle a later field.
            if not efforts or efforts[-1][0] != "filled":
                context = Context(profile, resume, posting, kept, name, TODAY)
                answered = answer_fields(fields, context)
            if how := effort(field := answered[at]):
                efforts.append((how, field))
            if how not in (None, "filled"):
                kept = [*kept, keep(field, reply(field), "everyone", context, answered)]
        yield name, efforts


def main() -> None:
    labels = json.loads(forms.LABELS.read_text("utf-8"))
    names = sorted(name for name, truth in labels.items() if truth["questions"])
    read = {name: reading.fields for name, reading, _ in forms.readings(real() / "forms", names)}
    done = list(applications(read))
    for title, part in (
        (f"first {LAST}", done[:LAST]),
        (f"last {LAST}", done[-LAST:]),
        (f"all {len(done)}", done),
    ):
        counts = Counter(how for _, efforts in part for how, _ in efforts)
        print(
            f"{title}, an application: "
            + ", ".join(f"{counts[how] / len(part):.1f} {how}" for how in EFFORTS)
        )
    for name, efforts in done[-LAST:] if "--show" in sys.argv else []:
        for how, field in efforts:
            if how in ("typed", "accepted"):
                print(f"  {name} {how}: {field.label[:100]} {field.suggestion or field.problem}")


if __name__ == "__main__":
    main()
