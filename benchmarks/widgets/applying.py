"""Reads a site's form, fills in its answer sheet, submits it, and compares what was filed."""

import json
from pathlib import Path

from playwright.sync_api import Page

from appliedin.browser.form_page import FormPage
from appliedin.browser.protocol import engine_phrases
from appliedin.engine.linker import script
from appliedin.forms import SEVERAL, Attachment, Field
from benchmarks.sites.log import sha256
from benchmarks.sites.matching import filed_answer, question_for, same_answer
from benchmarks.sites.server import RunningSite
from benchmarks.sites.site import Question

RESUME = b"%PDF-1.4 resume"
FILING_MS = 8000


def use_synthetic_driver(page: Page) -> None:
    """Gives each document the engine with the driver that the extension uses, in place of the real mouse."""
    start = f"{script(Path(__file__).with_name('synthetic.js'))}.start"
    page.add_init_script(f"{start}({json.dumps(engine_phrases())}, {json.dumps(RESUME.decode())})")


def faults_of(running: RunningSite, page: Page, scratch: Path) -> list[str]:
    """All that went wrong, from reading the form to what the server filed."""
    form, questions = FormPage(page), running.site.questions
    form.open(running.url)
    reading = form.read_options()
    asked = [(field, question_for(field.model_dump(), questions)) for field in reading.fields]
    faults = [f'read "{field.label}" as a {field.kind}' for field, question in asked if not question]
    faults += [f'missed "{one.label}"' for one in questions if one not in [known for _, known in asked]]
    faults += [f'could not read "{one.label}"' for one in reading.unread]
    faults += [fault for field, question in asked if question and (fault := _misreading(field, question))]
    fields = [_answered(field, question, scratch) for field, question in asked if question]
    faults += form.fill_all(sorted(fields, key=lambda field: field.kind != "file")).values()
    form.settle()
    faults += [f'"{field.label}": {how}' for field, how in form.differences(fields)]
    filled = form.read()
    faults += [f'"{one.label}" became unread' for one in filled.unread if one not in reading.unread]
    if not (forward := filled.forward):
        return [*faults, "found no submit button"]
    form.press(forward)
    for _ in range(0, FILING_MS // (10 if faults else 1), 50):
        if running.log.filings:
            break
        page.wait_for_timeout(50)
    return faults + _filing_faults(running)


def _misreading(field: Field, question: Question) -> str:
    offered = list(question.options.values())
    if offered and field.kind != "typeahead" and sorted(field.options) != sorted(offered):
        return f'read the options of "{field.label}" as {field.options[:8]}'
    if (question.kind == "date", question.kind == "multi") != (field.kind == "date", field.kind in SEVERAL):
        return f'read "{field.label}" as a {field.kind}'
    return ""


def _answered(field: Field, question: Question, scratch: Path) -> Field:
    if question.kind != "file":
        return field.model_copy(update={"answer": question.answer})
    (path := scratch / "resume.pdf").write_bytes(RESUME)
    file = Attachment(path=str(path), sha256=sha256(RESUME))
    return field.model_copy(update={"answer": path.name, "file": file})


def _filing_faults(running: RunningSite) -> list[str]:
    if len(filings := running.log.filings) != 1:
        return [f"{len(filings)} filings"]
    faults = []
    for question in running.site.questions:
        filed = filed_answer(question, filings[0].values.get(question.name, []))
        if question.kind == "file":
            faults += ["the resume was not filed"] * (filings[0].files.get("resume") != sha256(RESUME))
        elif not same_answer(question, filed, question.answer):
            faults.append(f'filed {filed} for "{question.label}"')
    return faults
