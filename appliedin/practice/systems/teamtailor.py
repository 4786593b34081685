"""A site that behaves like Teamtailor: a modal cookie dialog, bare asterisks, and a talent pool's form."""

from html import escape

from appliedin.practice.openings import FormQuestion
from appliedin.practice.systems.site import Site
from appliedin.practice.wire import HttpRequest, HttpResponse, json_reply, redirect

_THANKS = "/applications/9d41f7a0-2c6b-4e58-b3a7-60c8e1d5f294/thanks"
_UNVERIFIED = "/applications/email_verification_needed"
_COOKIES = """<dialog><h2>This site uses cookies</h2><form method="dialog">
<button value="all">Accept all cookies</button>
<button value="necessary">Decline all non-necessary cookies</button>
</form></dialog>"""
_TALENT_POOL = """<section><h2>Not the right job? Join our talent pool</h2>
<form method="post" action="/connect"><label>Your name <input name="name"></label>
<label>Your email <input type="email" name="email" required></label>
<button>Connect</button></form></section>"""


class Teamtailor(Site):
    script = "teamtailor.js"
    path = "/jobs/5512345-backend-engineer"
    verifies_email = False  # Nothing counts until the person clicks an emailed link.

    def questions(self) -> list[FormQuestion]:
        return [
            FormQuestion("candidate[first_name]", "First name"),
            FormQuestion("candidate[last_name]", "Last name"),
            FormQuestion("candidate[email]", "Email", "email"),
            FormQuestion("candidate[phone]", "Phone", required=False),
            FormQuestion("candidate[resume_remote_url]", "Upload CV", "file"),
        ]

    def mount(self) -> None:
        mount, bucket = self.employer.mount, f"{self.backend.origin}/bucket"
        link = f'<a href="{self.path}/applications/new">Apply for this job</a>'
        mount("GET", self.path, lambda _: self.page(self.advert() + link + _TALENT_POOL + _COOKIES))
        mount("GET", self.path + "/applications/new", self._form)
        mount("GET", self.path + _THANKS, lambda _: self.page("<h1>Thanks for applying</h1>"))
        mount(
            "GET",
            self.path + _UNVERIFIED,
            lambda _: self.page("<h1>Thanks for applying</h1><p>You have mail.</p>"),
        )
        mount("POST", "/uploads/presigned_data", lambda _: json_reply({"url": bucket}))
        mount("POST", "/applications", self._submit)

    def _form(self, _: HttpRequest) -> HttpResponse:
        questions = "".join(map(_question, self.opening.questions))
        return self.page(f"""<h1>{escape(self.opening.title)}</h1><form method="post" action="/applications">
{questions}<input type="submit" value="Submit application"></form>{_TALENT_POOL}{_COOKIES}""")

    def _submit(self, request: HttpRequest) -> HttpResponse:
        self.file(request.form()[0] | {"cookies": request.cookie("consent")})
        return redirect(self.path + (_UNVERIFIED if self.verifies_email else _THANKS))


def _question(question: FormQuestion) -> str:
    name, mark = escape(question.name), '<sup data-asterisk aria-hidden="true">*</sup>' * question.required
    control = f'<input id="{name}" name="{name}" type="{question.kind}">'
    if question.kind == "file":
        control = f"""<div class="dropzone"><span>Drop your file or upload</span>
<input id="{name}" type="file" class="unseen"><input type="hidden" name="{name}"></div>"""
    return f'<div class="entry"><label for="{name}">{escape(question.label)}{mark}</label>{control}</div>'
