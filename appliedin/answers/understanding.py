"""Offers a question to each reader, until one accounts for all of it."""

from appliedin.answers.known import Reading
from appliedin.answers.question import MAX_READ, Question
from appliedin.answers.readers import contact, employment, personal, residence
from appliedin.answers.readers.address import read_address
from appliedin.answers.readers.availability import read_availability
from appliedin.answers.readers.education import read_education
from appliedin.answers.readers.experience import read_experience
from appliedin.answers.readers.identity import read_identity
from appliedin.answers.readers.languages import read_language
from appliedin.answers.readers.pay import read_pay
from appliedin.answers.readers.rows import read_row
from appliedin.answers.readers.work_rights import read_work_rights
from appliedin.answers.topics import is_consent

_READERS = (
    read_row,
    contact.read_name,
    contact.read_email,
    contact.read_phone,
    contact.read_link,
    contact.read_birth_date,
    read_address,
    personal.read_age,
    personal.read_licence,
    personal.read_heard,
    employment.read_current_job,
    employment.read_worked_here,
    read_work_rights,
    residence.read_residence,
    residence.read_travel,
    read_availability,
    read_pay,
    read_education,
    read_experience,
    read_language,
    read_identity,
)


def understand(question: Question) -> Reading | None:
    if not question.ask or len(question.field.label) > MAX_READ or is_consent(question):
        return None
    reading = next(filter(None, (read(question) for read in _READERS)), None)
    if (
        reading
        and reading.known
        and question.framed.explain_if
        and question.field.kind in ("text", "textarea")
    ):
        wants_more = question.framed.explain_if == (reading.known.text or "").lower()
        return Reading("") if wants_more else reading
    return reading
