"""Carries a kept answer over to a field whose options or unit may differ."""

from dataclasses import replace

from appliedin.answers.fitting import CHOICES, options_of
from appliedin.answers.foreign import in_english
from appliedin.answers.kept import Kept
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.memory import Recalled
from appliedin.answers.options import declines, opts_out, same_text, verdict, yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.words import has, plain, rx
from appliedin.forms import SEVERAL


def as_known(recalled: Recalled, question: Question, reading: Interpretation | None) -> Known | None:
    """The kept value, ready for a field whose options may be worded another way."""
    kept, source, field = recalled.kept, recalled.source, question.field
    values = kept.value if isinstance(kept.value, list) else [kept.value or ""]
    is_here = (kept.job_id, kept.field_id) == (question.context.job_id, field.id)
    is_same_field = is_here and not recalled.standing
    if (
        recalled.standing
        and field.kind in SEVERAL
        and not any(same_text(values[0], option) for option in field.options)
    ):
        values = [part.strip() for part in values[0].split(";")]
    # "Other", or three boxes out of ten, says nothing about options that the person never saw.
    relative = isinstance(kept.value, list) or any(map(opts_out, values) if kept.options else ())
    if relative and not is_same_field and not (reading and reading.adapt and not any(map(opts_out, values))):
        unseen = [
            option for option in options_of(field) if not any(same_text(option, old) for old in kept.options)
        ]
        if unseen or field.kind not in CHOICES:
            return None
    if len(values) != 1:
        return _several(values, source)
    if is_same_field:
        return Known(source, values[0])
    return _one(values[0], recalled, question, reading)


def _several(values: list[str], source: str) -> Known:
    def choose(options: list[str]) -> list[str]:
        found = [option for option in options if any(same_text(option, value) for value in values)]
        return found if len(found) == len(values) else []

    return Known(source, ", ".join(values), choose=choose, several=True)


def _one(text: str, recalled: Recalled, question: Question, reading: Interpretation | None) -> Known | None:
    source = recalled.source
    in_full = _with_unit(text, recalled.kept)
    is_listed = any(same_text(option, text) for option in options_of(question.field))
    if reading and reading.adapt and (in_full != text or not is_listed):
        return reading.adapt(in_full, source)
    if is_listed:
        return Known(source, text)
    if (answer := verdict(text, recalled.kept.label)) is not None:
        known = yes_or_no(answer, source, question.field.label)
        return replace(known, choose=_agreeing) if answer and len(options_of(question.field)) == 1 else known
    if declines(text):
        return Known(source, text, choose=lambda options: list(filter(declines, options)))
    return Known(source, day=text) if rx(r"\d{4}-\d\d(?:-\d\d)?").fullmatch(text) else Known(source, text)


def _with_unit(text: str, kept: Kept) -> str:
    """The 14 that answered "Notice in days" is 14 days."""
    said = in_english(plain(f"{kept.label} {kept.help}"))
    units = [unit for unit in ("days", "weeks", "months") if has(unit, said)]
    is_bare = rx(r"[\d.+ -]+").fullmatch(text)
    return f"{text} {units[0]}" if is_bare and len(units) == 1 else text


def _agreeing(options: list[str]) -> list[str]:
    return [
        option
        for option in options
        if rx(r"yes|(?:yes )?(?:i )?(?:agree|accept|acknowledge|confirm|consent|certify)").fullmatch(
            plain(option)
        )
    ]
