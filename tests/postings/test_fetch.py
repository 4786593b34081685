import gzip
import threading

import pytest

from appliedin.network import is_private_address
from appliedin.postings.boards.board import Board
from appliedin.postings.failures import FetchError, Gone
from appliedin.postings.fetch import fetch_posting
from appliedin.postings.identity import same_opening
from appliedin.postings.net import client
from appliedin.postings.net.pace import Pace, retry_after
from appliedin.postings.posting import Posting
from tests.postings.site import TEXT, Answer, job_page, redirect

FORM = "<h1>Apply for Surveyor</h1><form><label>Name <input name=name></label></form><script></script>"


def fetch(site, answer, render=None, **given):
    return fetch_posting(Posting(url=site.serve("/jobs/7", answer), **given), render)


def test_the_url_and_what_the_page_lacks_are_kept(site):
    target = site.serve("/jobs/70001", job_page())
    job = fetch(site, redirect(target), title="Old", location="Leeds", pay_min=9)
    assert (job.title, job.location, job.pay_min, job.description) == ("Surveyor", "Leeds", 9, TEXT)
    assert job.url == f"{site.url}/jobs/7" and job.trusted
    assert same_opening(job, Posting(url=target))


def test_a_form_with_a_heading_is_a_posting_and_replaces_no_text(site):
    assert fetch(site, FORM, render=pytest.fail).title == "Surveyor"
    assert fetch(site, FORM, description=TEXT).description == TEXT


def test_a_form_takes_its_text_from_the_page_before_it(site):
    site.serve("/jobs/7", job_page())
    assert fetch_posting(Posting(url=site.serve("/jobs/7/apply", FORM))).description == TEXT


def test_only_a_page_that_needs_javascript_is_rendered(site):
    shell = "<div id=root>Loading…</div><script src=app.js></script>"
    assert fetch(site, job_page(), render=pytest.fail).title == "Surveyor"
    assert fetch(site, shell, render=lambda url: f"<h1>Pilot</h1><p>{TEXT}</p>").title == "Pilot"
    with pytest.raises(Gone):
        fetch(site, shell, render=lambda url: "<p>Job not found</p>")


def test_a_placeholder_is_not_taken_for_the_posting(site):
    with pytest.raises(FetchError, match="No posting"):
        fetch(
            site, "<h1>Acme</h1><p>One moment while we look up the details of this job.</p><script></script>"
        )


def test_a_hash_route_outlives_a_redirect(site):
    url = site.serve("/old", redirect(site.serve("/careers", "<script></script>"))) + "#/jobs/7"
    job = fetch_posting(Posting(url=url), lambda seen: job_page(title=seen.partition("#")[2]))
    assert job.title == "/jobs/7"


def test_a_declared_legacy_encoding(site):
    page = Answer(
        f"<h1>Łódź</h1><p>{TEXT}".encode("iso-8859-2"), 200, {"Content-Type": "text/html; charset=latin2"}
    )
    assert fetch(site, page).title == "Łódź"


@pytest.mark.parametrize(
    "answer",
    [
        Answer(status=404),
        Answer(status=410),
        job_page(validThrough="2020-01-01T00:00"),
        job_page("<header><a href=/apply>Apply</a></header><p>This position has been filled.</p>"),
        redirect("/careers?error=true"),
        "<h1>Page not found</h1><p>Try the search box, or go back to the home page.</p>",
    ],
    ids=range(6),
)
def test_gone(site, answer):
    site.serve("/careers", f"<h1>Work at Acme</h1><p>{TEXT}</p>")
    with pytest.raises(Gone):
        fetch(site, answer)


@pytest.mark.parametrize(
    ("answer", "transient", "wait"),
    [
        (Answer("This job is no longer available.", 503), True, None),
        (Answer(status=429, headers={"Retry-After": "120"}), True, 120),
        (Answer(status=403), False, None),
        (redirect("/jobs/7"), False, None),
        (redirect("/login?next=/jobs/7"), False, None),
        (redirect("file:///nothing"), False, None),
        (
            "<title>Just a moment...</title><h1>acme.example</h1><p>We are checking the connection first.",
            False,
            None,
        ),
        (job_page(title="A") + job_page(title="B"), False, None),
        ("", False, None),
    ],
    ids=range(9),
)
def test_a_failed_fetch_never_closes_a_job(site, answer, transient, wait):
    site.serve("/login", "<h1>Sign in</h1><form><input type=email><input type=password></form>")
    with pytest.raises(FetchError) as caught:
        fetch(site, answer)
    assert (caught.value.transient, caught.value.retry_after) == (transient, wait)


def test_silence_and_size_have_limits(site):
    done = threading.Event()
    with pytest.raises(FetchError, match="in time"):
        client.Client(private=True, silence=0.05).get(site.serve("/slow", lambda request: done.wait(30)))
    done.set()
    swelling = Answer(
        gzip.compress(b" " * (client.MAX_PAGE_BYTES + 1), 1), headers={"Content-Encoding": "gzip"}
    )
    with pytest.raises(FetchError, match="limit of 10 MB"):
        fetch(site, swelling)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_remote_source_cannot_point_at_this_machine(site, host):
    with pytest.raises(FetchError, match="private address"):
        fetch_posting(Posting(url=f"http://{host}:{site.server_port}/jobs/7", trusted=False), pytest.fail)
    assert not site.requests


def test_a_name_that_looked_public_is_checked_again_on_connecting(site, monkeypatch):
    monkeypatch.setattr(client, "is_private_host", lambda host: False)
    monkeypatch.setenv("no_proxy", "*")
    with pytest.raises(FetchError, match="private address"):
        fetch(site, job_page())
    assert not site.requests


@pytest.fixture
def public(monkeypatch):
    """The site stands for a public host as 127.0.0.1, and for a private one as localhost."""
    monkeypatch.setattr(client, "_PACE", Pace(gap=0))
    monkeypatch.setattr(client, "is_private_host", lambda host: host == "localhost")
    monkeypatch.setattr(client, "is_private_address", lambda address: False)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def api(site, public, monkeypatch):
    """Every hiring system's API is on the site. Gives the path of one job there."""
    mirror = Board(system="greenhouse", name="Acme", url=site.url, api=site.url, account="acme")
    monkeypatch.setattr("appliedin.postings.fetch.board_at", lambda at: mirror if at and at.account else None)
    return "/v1/boards/acme/jobs/7"


def test_an_embedded_job_comes_from_the_api(site, api):
    site.serve(api, {"title": "Pilot", "content": TEXT})
    url = site.serve("/careers", '<script src="//boards.greenhouse.io/embed/job_board/js?for=acme"></script>')
    assert fetch_posting(Posting(url=f"{url}?gh_jid=7"), pytest.fail).title == "Pilot"


def test_the_page_has_the_last_word_when_the_api_fails(site, api):
    form, shell = "https://boards.greenhouse.io/acme/jobs/7", "<script></script>"
    assert fetch(site, job_page(), apply_url=form).title == "Surveyor"
    with pytest.raises(Gone):
        fetch(site, shell, apply_url=form)
    site.serve(api, Answer(status=503))
    with pytest.raises(FetchError, match="503"):
        fetch(site, shell, apply_url=form)
    site.serve(api, {"title": "Pilot", "content": TEXT})
    assert fetch(site, job_page(), apply_url=form).title == "Pilot"


def test_a_public_page_cannot_redirect_inward_or_pass_on_its_trust(site, public):
    inward = f"http://localhost:{site.server_port}/admin/1"
    with pytest.raises(FetchError, match="private address"):
        fetch(site, redirect(inward))
    job = fetch(site, job_page(f"<a href={inward}>Apply</a>"))
    assert (job.apply_url, job.trusted) == (inward, False)
    assert {request.path for request in site.requests} == {"/jobs/7"}


def test_which_addresses_are_private():
    private = "10.0.0.1 169.254.0.1 100.64.0.1 0.0.0.0 224.0.0.1 ::1 fd00::1 ::ffff:10.0.0.1 64:ff9b::a00:1"
    assert all(map(is_private_address, private.split()))
    assert not any(map(is_private_address, ["93.184.216.34", "2606:2800::1"]))


@pytest.mark.parametrize(
    "url", ["https://www.linkedin.com/jobs/view/1", "https://de.indeed.com/viewjob?jk=1"]
)
def test_aggregators_are_not_followable(url):
    with pytest.raises(FetchError, match="Paste the posting's text"):
        client.check_followable(url)


def test_each_host_has_its_own_turns():
    pace = Pace(gap=1000)
    assert (pace.reserve("a"), pace.reserve("b")) == (0, 0)
    assert 500 < pace.reserve("a") <= 1000 < pace.reserve("a")
    assert [retry_after(text) for text in ("2", "Wed, 21 Oct 2015 07:28:00 GMT", "soon")] == [2, 0, None]
