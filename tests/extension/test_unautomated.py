"""An ordinary Chromium window, with no automation attached, worked by mouse through Xvfb and xdotool."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from appliedin.graph import receipts
from appliedin.practice.openings import Opening
from appliedin.practice.wire import HttpResponse
from appliedin.services import decisions, own_browser
from benchmarks.extension.browser import OFFLINE
from tests import jobs
from tests.extension.person import approve_for_browser, wait_until

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(
    not (CHROMIUM and shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="needs Chromium, Xvfb and xdotool",
)

# The site tells its server whether the browser is automated, and where Submit is once the form is complete.
JUDGE = """<script>
const form = document.forms[0];
document.cookie = `automated=${navigator.webdriver}; path=/`;
setInterval(() => {
  if (!form.checkValidity() || !form.phone.value) return;
  const button = form.querySelector('button');
  button.scrollIntoView({ block: 'center' });
  const box = button.getBoundingClientRect();
  const top = screenY + outerHeight - innerHeight;
  fetch(`/button/${Math.round(screenX + box.x + box.width / 2)}/${Math.round(top + box.y + box.height / 2)}`);
}, 300);
</script>"""


@contextmanager
def process_group(*command, **options):
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True, **options)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


@pytest.fixture
def display():
    with process_group(
        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", stdout=subprocess.PIPE
    ) as server:
        yield os.environ | {"DISPLAY": f":{int(server.stdout.readline())}"}
        server.terminate()
        server.wait()


@pytest.fixture
def wary_site(employer):
    """Its posts are refused as spam unless the page saw that `navigator.webdriver` is false."""
    buttons = []
    employer.mount(
        "GET", r"/button/(?P<x>\d+)/(?P<y>\d+)", lambda _, x, y: buttons.append((x, y)) or HttpResponse()
    )
    employer.post(Opening("job", extra_html=JUDGE))
    (accept,) = [
        route
        for method, pattern, route in employer._routes
        if method == "POST" and pattern.fullmatch("/jobs/job/apply")
    ]

    def judge(request):
        if request.cookie("automated") == "false":
            return accept(request, slug="job")
        return HttpResponse("<h1>Your application was flagged as spam.</h1>", 403)

    employer.mount("POST", "/jobs/job/apply", judge)
    return buttons


def window(profile, extension, url, display):
    flags = [
        "--no-sandbox",
        "--disable-gpu",
        "--test-type",
        "--window-position=0,0",
        "--window-size=1280,900",
    ]
    flags += [f"--user-data-dir={profile}", f"--load-extension={extension}", "--password-store=basic"]
    return process_group(CHROMIUM, *OFFLINE, *flags, url, env=display)


def test_a_site_that_refuses_automation_takes_it_from_an_ordinary_browser(
    store, employer, wary_site, display, tmp_path
):
    job_id = jobs.prepare(store, employer, extra_html=JUDGE)
    refused = jobs.approve(store, job_id)
    assert (refused.state, refused.wall, employer.submissions) == ("blocked", "refused", [])

    extension = own_browser.install(store.home, tmp_path / "profile").path
    url = own_browser.url_for(store, jobs.approve(store, job_id))
    wary_site.clear()
    with window(tmp_path / "profile", extension, url, display):
        wait_until(lambda: len(wary_site) > 2, 60)
        assert employer.submissions == []
        subprocess.run(["xdotool", "mousemove", *wary_site[-1], "click", "1"], env=display, check=True)
        wait_until(lambda: store.jobs.get(job_id).state == "applied")
    (sent,) = employer.submissions
    assert sent.fields["email"] == "priya.ro@example.com"
    assert sent.files["resume"][1] == Path(store.jobs.get(job_id).dossier.upload.path).read_bytes()
    assert "Chromium has connected" in own_browser.check_link(store.home)


def test_a_browser_that_is_killed_leaves_the_job_uncertain_with_its_receipt(
    store, employer, wary_site, display, tmp_path
):
    job_id = jobs.prepare(store, employer, extra_html=JUDGE)
    extension = own_browser.install(store.home, tmp_path / "profile").path
    url = approve_for_browser(store, job_id)
    wary_site.clear()
    with window(tmp_path / "profile", extension, url, display):
        wait_until(lambda: wary_site, 60)
    wait_until(lambda: not own_browser.is_open(store, job_id))
    job = store.jobs.get(job_id)
    assert (job.state, receipts.read(Path(job.dossier.receipt))["result"]) == ("uncertain", "uncertain")
    assert decisions.mark(store, job_id, "not-sent").state == "needs_approval"
