from email import message_from_bytes

from appliedin.extension.installer import Installation, save_installation
from appliedin.practice import adverts
from appliedin.services import own_browser
from tests.jobs import prepare, view, waiting


def test_an_approval_for_the_own_browser_sends_nothing_and_gives_its_address(store, visitor, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    job_id = waiting(store)
    assert "Use my browser" not in visitor.open(f"/jobs/{job_id}")
    save_installation(store.home, Installation(path=store.home.root))
    visitor.open(f"/jobs/{job_id}")
    said = visitor.press("Use my browser")
    assert own_browser.url_for(store, store.jobs.get(job_id)) in said and "Open it in my browser" in said
    assert visitor.server.inbox.outbox.errands() == [] and store.approvals.status(job_id) is None


def test_an_application_by_email_is_downloaded_and_then_marked(store, visitor):
    job_id = waiting(store, None, description=f"{adverts.BACKEND}\nSend your resume to jobs@juniper.example.")
    visitor.open(f"/jobs/{job_id}")
    address, values = visitor.form("Download the email")
    assert message_from_bytes(visitor.http.post(address, data=values).content)["To"] == "jobs@juniper.example"
    visitor.press("Yes, mark it applied")
    assert (
        "Resume.pdf" in visitor.open(f"/jobs/{job_id}/receipt") and view(store, job_id)["state"] == "applied"
    )


def test_giving_up_on_a_code_says_so_and_shows_the_way_on(store, employer, visitor):
    job_id = prepare(store, employer, behaviour="code")
    visitor.open(f"/jobs/{job_id}")
    visitor.press("Approve and send")
    visitor.until(lambda: visitor.server.inbox.outbox.busy()[job_id].wants_code)
    visitor.open("/")
    assert "Enter the code" not in visitor.press("Give up")
    visitor.until_idle()
    said = visitor.open(f"/jobs/{job_id}")
    assert "none was given" in said and "Approve, for a new code" in said and employer.submissions == []
