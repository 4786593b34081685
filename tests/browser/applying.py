"""What the tests of rehearsing and sending share: a person's answers, and an application made from them."""

import hashlib

from appliedin.browser.results import Application
from appliedin.browser.send import send
from appliedin.forms import Attachment, Field
from appliedin.practice.openings import Opening

RESUME = b"%PDF-1.4\nThe resume of Zoe Quillfeather\n%%EOF\n"
ANSWERS = {
    "First name": "Zoë",
    "Last name": "Quillfeather",
    "Email": "zoe.q@example.com",
    "Phone": "+1 512 555 0142",
    "Resume": "resume.pdf",
}


def resolver(folder, **more):
    """Answers by label; a keyword's underscores stand for spaces."""
    answers = ANSWERS | {label.replace("_", " "): value for label, value in more.items()}
    path = folder / "resume.pdf"
    path.write_bytes(RESUME)
    file = Attachment(path=str(path), sha256=hashlib.sha256(RESUME).hexdigest())

    def answered(field):
        update = {"answer": answers.get(field.label), "file": file if field.kind == "file" else None}
        return field.model_copy(update=update)

    return lambda fields: [answered(field) for field in fields]


def approve(employer, opening, folder, **more):
    """Posts the opening and approves it as a rehearsal would show it, without the cost of one."""
    url = employer.post(opening)
    fields = [
        Field(
            id=question.label.lower().replace(" ", "-"),
            label=question.label,
            kind=question.kind,
            required=question.required,
            options=["Yes", "No"] if question.kind == "checkbox" else question.options,
            step=question.step,
        )
        for question in opening.questions
    ]
    return Application(url=url, destination=url, fields=resolver(folder, **more)(fields))


class Claim:
    """Records each call, with how many posts the employer had by then."""

    def __init__(self, employer):
        self.employer = employer
        self.posts_before = []

    def __call__(self):
        self.posts_before.append(len(posts(self.employer)))


def posts(employer, ending="/apply"):
    return [one for one in employer.requests if one.method == "POST" and one.path.endswith(ending)]


def apply_to(employer, folder, behaviour="plain", script="", **options):
    opening = Opening("job", behaviour=behaviour, extra_html=f"<script>{script}</script>")
    return send(approve(employer, opening, folder), Claim(employer), folder=folder, **options)


def on_submit(code):
    return f"""const form = document.forms[0], post = (path, body) => fetch(path, {{method: "POST", body}});
    const say = (words) => (document.querySelector("#application").textContent = words);
    const answers = () => JSON.stringify({{...Object.fromEntries(new FormData(form)), resume: null}});
    form.onsubmit = async (event) => {{ event.preventDefault(); {code} }};"""


def stopped_on_page_two(employer, folder, opening):
    """The application as approved a second time, after page one has gone."""
    application = approve(employer, opening, folder)
    application.fields = [one for one in application.fields if one.step == 0]
    first = send(application, Claim(employer), folder=folder / "first")
    assert first.kind == "changed", first.detail
    application.fields = resolver(folder, Why_us="Ledgers.")(first.fields)
    return application
