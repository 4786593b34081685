"""The summary may draw on the whole resume, but may not make new claims from its parts."""

from appliedin.resume.guard.characters import odd_character
from appliedin.resume.guard.claims import claim_objection
from appliedin.resume.guard.evidence import Evidence, sentences
from appliedin.resume.guard.line import LONGEST_LINE, unsupported_in
from appliedin.resume.schema import Resume


def summary_objection(resume: Resume, text: str) -> str | None:
    if resume.basics.summary and unsupported_in(resume.basics.summary, text) is None:
        return None
    if len(text) > LONGEST_LINE:
        return f"A summary of over {LONGEST_LINE:,} characters is too long to check. Shorten it."
    evidence = Evidence(resume)
    reasons = (claim_objection(sentence, evidence) for sentence in sentences(text))
    return odd_character(evidence.text, text) or next(filter(None, reasons), None)
