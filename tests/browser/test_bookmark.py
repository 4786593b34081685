"""A site that files on "Continue" and then asks more never gets its first page twice."""

import json

import pytest

from appliedin.browser.send import send
from appliedin.browser.sending.bookmark import LIFETIME, find_bookmark
from appliedin.practice import markup
from appliedin.practice.employer import Employer
from appliedin.practice.openings import FormQuestion, Opening, basics
from appliedin.practice.wire import HttpResponse, json_reply
from tests.browser.applying import Claim, approve, posts, resolver, stopped_on_page_two

FILES_ON_CONTINUE = """<script>const form = document.forms[0];
const post = async (path, body) => (await fetch(path, {method: "POST", body})).json();
form.querySelector("button").textContent = "Continue";
form.onsubmit = async (event) => {
  event.preventDefault();
  const { id } = await post("/api/candidates", new FormData(form));
  form.innerHTML = "<h2>A few more questions</h2>"
    + "<label>Why us <textarea name=why required></textarea></label><button>Submit application</button>";
  form.onsubmit = async (event) => {
    event.preventDefault();
    await post(`/api/candidates/${id}/submit`, new FormData(form));
    form.outerHTML = "<h2>Application received</h2>";
  };
};</script>"""


@pytest.fixture
def employer():
    with Employer([]) as employer:
        created = HttpResponse('{"id": 71}', 201, "application/json", {"Set-Cookie": "visit=1; Path=/"})
        employer.mount("POST", "/api/candidates", lambda _: created)
        employer.mount("POST", "/api/candidates/71/submit", lambda _: json_reply({"ok": True}))
        yield employer


def age(folder):
    kept = json.loads((folder / "bookmark.json").read_text("utf-8"))
    (folder / "bookmark.json").write_text(json.dumps(kept | {"made": kept["made"] - LIFETIME}), "utf-8")


def test_a_page_that_a_script_turned_is_not_sent_again(employer, tmp_path):
    application = stopped_on_page_two(employer, tmp_path, Opening("job", extra_html=FILES_ON_CONTINUE))
    outcome = send(application, Claim(employer), folder=tmp_path / "second")
    assert (outcome.kind, outcome.missing_files) == ("applied", [])
    assert [one.path for one in posts(employer, "")] == ["/api/candidates", "/api/candidates/71/submit"]
    assert posts(employer, "/submit")[0].cookie("visit") == "1"


def test_where_the_site_may_have_forgotten_the_visit_the_person_decides(employer, tmp_path):
    application = stopped_on_page_two(employer, tmp_path, Opening("job", extra_html=FILES_ON_CONTINUE))
    changed = application.model_copy(
        update={"fields": resolver(tmp_path, Email="z@example.com")(application.fields)}
    )
    assert "have changed" in find_bookmark(tmp_path / "bookmark.json").obstacle(changed)
    age(tmp_path)
    claim = Claim(employer)
    outcome = send(application, claim, folder=tmp_path / "second")
    assert (outcome.kind, "may have filed it" in outcome.detail) == ("uncertain", True)
    assert (len(claim.posts_before), len(posts(employer, ""))) == (1, 1)


def test_a_first_page_that_would_go_elsewhere_this_time_is_held_back(employer, tmp_path):
    application = stopped_on_page_two(employer, tmp_path, Opening("job", extra_html=FILES_ON_CONTINUE))
    employer.post(
        Opening("job", extra_html=FILES_ON_CONTINUE.replace('"/api/candidates"', '"/v2/candidates"'))
    )
    assert send(application, Claim(employer), folder=tmp_path / "second").kind == "uncertain"
    assert len(posts(employer, "")) == 1


def test_a_page_that_holds_its_own_state_is_good_at_any_age(employer, tmp_path):
    questions = [*basics(), FormQuestion("why", "Why us", "textarea", step=1)]
    application = stopped_on_page_two(
        employer, tmp_path, Opening("job", questions=questions, behaviour="pages")
    )
    age(tmp_path)
    assert send(application, Claim(employer), folder=tmp_path / "second").kind == "applied"
    assert [b"Quillfeather" in one.body for one in posts(employer)] == [True, False]


def test_a_site_that_goes_back_to_its_first_page_does_not_get_it_again(employer, tmp_path):
    questions = [*basics(), FormQuestion("why", "Why us", "textarea", step=1)]
    questions.append(FormQuestion("pay", "Pay", step=2))
    opening = Opening("job", questions=questions, behaviour="pages")
    pages = iter([1, 0])
    employer.mount(
        "POST", ".*", lambda _: HttpResponse(markup.posting(opening, markup.form(opening, next(pages))))
    )
    application = approve(employer, opening, tmp_path, Why_us="Ledgers.", Pay="Fair")
    outcome = send(application, Claim(employer), folder=tmp_path / "first")
    assert (outcome.kind, "first page" in outcome.detail, len(posts(employer))) == ("uncertain", True, 2)
