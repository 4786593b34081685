"""The profile as its file's text, for when a mistake in it keeps the forms from opening."""

from flask import Blueprint, render_template, request, url_for
from werkzeug import Response

from appliedin.profile.load import MAX_PROFILE_BYTES, parse_profile
from appliedin.services import onboarding
from appliedin.textfile import read_text
from appliedin.web.inbox import go, inbox

routes = Blueprint("repair", __name__)


@routes.get("/profile/file")
def profile_file() -> str:
    path = inbox().store.home.profile
    text = read_text(path, MAX_PROFILE_BYTES, "profile") if path.exists() else ""
    return render_template("profile_file.html", text=text)


@routes.post("/profile/file")
def save_profile_file() -> Response:
    store, text = inbox().store, request.form.get("text", "").replace("\r\n", "\n")
    parse_profile(text, store.home.profile.name)
    onboarding.save_profile(store, text)
    return go(url_for("profile.profile"), "Saved. The version before is kept as profile.toml.bak.")
