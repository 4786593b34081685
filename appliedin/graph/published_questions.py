"""The questions of a Workday application's later pages, which can be known before any page is sent.

Workday publishes each posting's questionnaires without a sign-in, and its experience page is the same for
every employer. With those in the approval, the pages need no approval of their own.
"""

import re
from typing import Any
from urllib.parse import quote, urlsplit

from appliedin.forms import Field, Kind
from appliedin.postings.net.client import Client
from appliedin.postings.pages.text import plain_text
from appliedin.postings.values import dig, line, several

MAX_QUESTIONS = 200
_KINDS: dict[str, Kind] = {
    "Multiple Choice - Single Select": "select",
    "Multiple Choice - Multi Select": "checkboxes",
    "Text": "textarea",
    "Number": "number",
    "Date": "date",
}
_WORK: dict[str, Kind] = {
    "Job Title": "text",
    "Company": "text",
    "Location": "text",
    "I currently work here": "checkbox",
    "From": "date",
    "To": "date",
    "Role Description": "textarea",
}
_EDUCATION: dict[str, Kind] = {
    "School or University": "typeahead",
    "Degree": "typeahead",
    "Field of Study": "typeahead",
}


def foreseen_fields(url: str, client: Client, rows: dict[str, int], seen: list[Field]) -> list[Field]:
    """Nothing for a posting that is not Workday's. Raises FetchError if Workday does not answer."""
    parts = urlsplit(url)
    job = re.search(r"/(?:job|details)/(.+?)(?:/apply(?:/\w+)?)?/?$", parts.path)
    page = client.get(url).text if job else ""
    tenant, site = (
        re.search(rf'window\.workday\b[^<]*?\b{key}"?: *"([\w-]+)"', page) for key in ("tenant", "siteId")
    )
    if not (job and tenant and site):
        return []
    api = f"{parts.scheme}://{parts.netloc}/wday"
    info = dig(client.data(f"{api}/cxs/{tenant[1]}/{site[1]}/job/{job[1]}"), "jobPostingInfo")
    fields = _experience_page(rows)
    for key in ("questionnaireId", "secondaryQuestionnaireId"):
        if name := quote(line(dig(info, key)), safe=""):
            fields += questionnaire_fields(
                client.data(f"{api}/calypso/cxs/common/{tenant[1]}/questionnaire/{name}")
            )
    return _after(seen, fields)


def questionnaire_fields(questionnaire: Any) -> list[Field]:
    """A question that only some answer brings on is listed as optional, since it may never be asked."""
    questions = list(several(dig(questionnaire, "questions")))[:MAX_QUESTIONS]
    answers = [answer for question in questions for answer in several(dig(question, "possibleAnswers"))]
    follow_ups = {line(dig(answer, "branchingQuestion", "id")) for answer in answers} - {""}
    return [
        Field(
            id="",
            label=label,
            kind=kind,
            required=dig(question, "required") is True and line(dig(question, "id")) not in follow_ups,
            options=[line(dig(answer, "answerText")) for answer in several(dig(question, "possibleAnswers"))],
            section="Application Questions",
            step=2,
        )
        for question in sorted(questions, key=lambda question: line(dig(question, "order")))
        if (kind := _KINDS.get(line(dig(question, "type", "descriptor"))))
        and (label := " ".join(plain_text(dig(question, "body")).split()))
    ]


def _experience_page(rows: dict[str, int]) -> list[Field]:
    """None is required: whatever a page needs and has no answer for comes back to the person."""
    fields = []
    for group, title, labels in (("work", "Work Experience", _WORK), ("education", "Education", _EDUCATION)):
        for row in range(rows.get(group, 0)):
            place = {"id": "", "group": group, "row": row, "section": f"{title} {row + 1}", "step": 1}
            fields += [
                Field.model_validate(
                    place
                    | {"label": label, "kind": kind, "options": ["Yes", "No"] if kind == "checkbox" else []}
                )
                for label, kind in labels.items()
            ]
    return [*fields, Field(id="", label="Resume/CV", kind="file", step=1)]


def _after(seen: list[Field], fields: list[Field]) -> list[Field]:
    """Those that the rehearsal did not see, numbered, on pages after its last."""
    asked, last = {(one.label, one.group, one.row) for one in seen}, max(one.step for one in seen)
    unseen = [one for one in fields if (one.label, one.group, one.row) not in asked]
    return [
        one.model_copy(update={"id": f"later-{number}", "step": last + one.step, "foreseen": True})
        for number, one in enumerate(unseen, start=1)
    ]
