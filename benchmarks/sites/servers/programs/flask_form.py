"""A Flask-WTF form that redirects to itself, so that success is a flashed message above an empty form."""

import os

from flask import Flask, flash, redirect, render_template_string
from flask.typing import ResponseReturnValue
from flask_wtf import FlaskForm
from flask_wtf.file import FileAllowed, FileField, FileRequired
from hosting import THANKS, file_application, host, page
from wtforms import BooleanField, DateField, EmailField, SelectField, StringField, SubmitField, TextAreaField
from wtforms.validators import DataRequired, Email

FORM = """{% for message in get_flashed_messages() %}<div class="flash">{{ message }}</div>{% endfor %}
<form method="post" enctype="multipart/form-data">{{ form.hidden_tag() }}<dl>
{% for field in form if field.type not in ("CSRFTokenField", "SubmitField") %}
<dt>{{ field.label }}<dd>{{ field }}
{% if field.errors %}
<ul class="errors">{% for error in field.errors %}<li>{{ error }}{% endfor %}</ul>{% endif %}
{% endfor %}</dl>{{ form.submit }}</form>"""

app = Flask(__name__)
app.secret_key = os.urandom(16)


class ApplicationForm(FlaskForm):
    name = StringField("Full name", [DataRequired()])
    email = EmailField("Email", [DataRequired(), Email(check_deliverability=False)])
    sponsorship = SelectField(
        "Will you now or in the future require visa sponsorship?", choices=[("no", "No"), ("yes", "Yes")]
    )
    start = DateField("Earliest start date", [DataRequired()])
    motive = TextAreaField("Why do you want this job?", [DataRequired()])
    resume = FileField("Resume", [FileRequired(), FileAllowed(["pdf", "docx"])])
    consent = BooleanField("I agree to the privacy policy", [DataRequired()])
    submit = SubmitField("Submit application")


@app.route("/apply", methods=["GET", "POST"])
def apply() -> ResponseReturnValue:
    form = ApplicationForm()
    if form.validate_on_submit():
        file_application(form.data)
        flash(THANKS)
        return redirect("/apply")
    return render_template_string(page(FORM), form=form)


host(app)
