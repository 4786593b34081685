"""A deform form with its own templates, scripts and styles."""

from email.parser import BytesParser
from email.policy import HTTP
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import colander
import deform
from deform import widget
from flask import Flask, request
from hosting import THANKS, file_application, host, page

STATIC = Path(deform.__file__).with_name("static")
YES_NO = [("yes", "Yes"), ("no", "No")]

app = Flask(__name__, static_folder=STATIC, static_url_path="/static")


class Uploads(dict[str, object]):
    def preview_url(self, uid: str) -> None:
        return None


class Application(colander.Schema):
    first_name = colander.SchemaNode(colander.String())
    last_name = colander.SchemaNode(colander.String())
    email = colander.SchemaNode(colander.String(), validator=colander.Email())
    authorized = colander.SchemaNode(
        colander.String(),
        title="Are you legally authorized to work in the United States?",
        widget=widget.RadioChoiceWidget(values=YES_NO),
    )
    sponsorship = colander.SchemaNode(
        colander.String(),
        title="Will you now or in the future require visa sponsorship?",
        widget=widget.SelectWidget(values=[("", "- Select -"), *YES_NO]),
    )
    resume = colander.SchemaNode(deform.FileData(), widget=widget.FileUploadWidget(Uploads()))


def posted() -> list[tuple[str, object]]:
    """deform reads the parts in the order in which they were sent, which Flask does not keep."""
    message = BytesParser(policy=HTTP).parsebytes(
        f"Content-Type: {request.content_type}\r\n\r\n".encode() + request.get_data()
    )
    parts = []
    for part in message.iter_parts():
        content, filename = part.get_payload(decode=True), part.get_filename()
        upload = SimpleNamespace(file=BytesIO(content), filename=filename, type="", length=len(content))
        parts.append(
            (part.get_param("name", header="content-disposition"), upload if filename else content.decode())
        )
    return parts


@app.route("/apply", methods=["GET", "POST"])
def apply() -> str:
    form = deform.Form(Application(), buttons=("submit",))
    needs = form.get_widget_resources()
    scripts = [
        next(STATIC.glob("scripts/jquery-[0-9]*.js")).relative_to(STATIC),
        "scripts/deform.js",
        *needs["js"],
    ]
    head = "".join(f'<script src="/static/{path}"></script>' for path in scripts)
    head += "".join(
        f'<link rel="stylesheet" href="/static/{path}">' for path in ("css/bootstrap.min.css", "css/form.css")
    )
    head = head.replace("deform:static/", "")
    if request.method == "GET":
        return page(head + form.render())
    try:
        answers = form.validate(posted())
    except deform.ValidationFailure as failure:
        return page(head + failure.render())
    file_application({**answers, "resume": answers["resume"]["fp"]})
    return page(f"<p>{THANKS}</p>")


host(app)
