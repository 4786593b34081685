import signal
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect

from appliedin.graph.inputs import stored_profile
from appliedin.practice.openings import Opening
from appliedin.resume.edits import Tailoring
from appliedin.resume.render.document import render_resume
from appliedin.store.store import Store
from appliedin.web.navigation import MENU
from appliedin.web.server import InboxServer
from tests.jobs import COMMAND
from tests.mail.dovecot import Dovecot
from tests.mail.letters import letter
from tests.web.visitor import Visitor, browsing, submit


def test_from_an_empty_home_to_a_confirmed_application_and_its_rejection(
    employer, resume, profile, tmp_path, monkeypatch
):
    pdf = render_resume(resume, Tailoring(), tmp_path, profile.resume, None).upload
    monkeypatch.setenv("APPLIEDIN_MAIL_PASSWORD", "")
    store = Store()
    with Dovecot() as mailbox, InboxServer(store) as server, browsing(server) as page:
        page.get_by_label("Drop your resume here").set_input_files(pdf)
        submit(page, "Read my resume")
        expect(page.locator("main")).to_contain_text("Senior Software Engineer at Tidewater Payments")
        page.get_by_label("Phone").fill("+1 512 555 0199")
        submit(page, "Confirm and go on")

        page.get_by_label("Only these job titles").fill("Backend Engineer")
        page.get_by_label("are you a citizen?").select_option("yes")
        page.get_by_label("Expected pay").fill("150k")
        submit(page, "Save and go on")
        expect(page.get_by_label("In which currency")).to_have_value("USD")
        submit(page, "Save and go on")

        page.get_by_label("Links to postings").fill(employer.post(Opening("job")))
        submit(page, "Add the link")
        expect(page.locator(".nodes .done").first).to_have_text("Screen")
        expect(page.get_by_role("heading", level=1)).to_have_text("The run has ended")
        page.get_by_role("link", name="Review 1 application").click()
        assert employer.submissions == []
        submit(page, "Approve and send")
        expect(page.locator(".column.applied .tile")).to_contain_text("Juniper Freight")
        board = page.url

        refusal = "Unfortunately we will not be moving forward with your application to Juniper Freight."
        mailbox.deliver(letter("Thank you for your interest", f"Dear Priya,\n\n{refusal}"))
        page.get_by_role("link", name="Settings").click()
        page.get_by_role("link", name="Mailbox").click()
        page.get_by_label("Email address").fill(mailbox.address)
        page.get_by_label("App password").fill(mailbox.password)
        page.get_by_label("IMAP server").fill(f"127.0.0.1:{mailbox.port}")
        page.get_by_label("no keyring").check()
        submit(page, "Connect")
        expect(page.locator("#outbox")).to_contain_text("rejection")
        page.goto(board)
        page.locator(".column.rejected .tile").click()
        expect(page.locator(".timeline")).to_contain_text(refusal)
    assert not any(mailbox.password.encode() in file.read_bytes() for file in store.home.root.glob("*.db*"))
    (sent,) = employer.submissions
    assert "555 0199" in sent.fields["phone"] and store.approvals.status("1") == "filed"
    known = stored_profile(store.home)
    assert (known.pay.expected, known.pay.currency, known.authorization["US"].authorized) == (
        150_000,
        "USD",
        True,
    )
    store.sql.close()


def test_every_page_of_an_empty_home_shows_or_asks_for_the_resume():
    store = Store()
    with InboxServer(store) as server:
        visitor = Visitor(server)
        for endpoint in (endpoint for section in MENU for endpoint in section.pages):
            visitor.open(server.app.url_map.bind("").build(endpoint))
            assert visitor.reply.status_code == 200, endpoint
        assert "Start with your resume" in visitor.open("/resume")
        assert "resume.pdf" in visitor.press("Read my resume", files={"file": ("resume.pdf", b"")})
        visitor.http.close()
    store.sql.close()


@pytest.mark.skipif(sys.platform == "win32", reason="sends Ctrl-C as a signal")
def test_the_demo_serves_the_fictional_candidate_and_leaves_nothing(tmp_path):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

    def interruptible():
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with subprocess.Popen([*COMMAND, "demo", "--web"], text=True, preexec_fn=interruptible, **pipes) as demo:
        try:
            board = httpx.get(
                demo.stdout.readline().strip(), follow_redirects=True, trust_env=False, timeout=60
            )
        finally:
            demo.send_signal(signal.SIGINT)
        said = demo.stderr.read()
    assert all(
        words in board.text for words in ("2 jobs for you to look at", "System design", "Marlow Energy")
    )
    assert demo.returncode == 0 and "throwaway" in said and not (tmp_path / "home").exists()
