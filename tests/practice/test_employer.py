import json
import re

import httpx
import pytest

from appliedin.practice.employer import Employer
from appliedin.practice.openings import DEMO, FormQuestion, Opening
from appliedin.practice.wire import Submission, Upload, json_reply


@pytest.fixture
def employer():
    with Employer() as employer:
        yield employer


@pytest.fixture(scope="module")
def client():
    with httpx.Client(follow_redirects=True, trust_env=False) as client:
        yield client


def test_each_demo_posting_carries_its_structured_data(employer, client):
    for opening in DEMO:
        html = client.get(employer.url(opening.slug)).text
        data = json.loads(re.search(r'ld\+json">(.*?)</script>', html)[1])
        assert (data["title"], data["hiringOrganization"]["name"]) == (opening.title, opening.company)


def test_a_submission_keeps_its_fields_and_the_exact_bytes_of_its_files(employer, client):
    content = bytes(range(256)) + b"\r\n--\r\n"
    fields = {"name": "Zoë 李", "days": ["Mon", "Tue"]}
    reply = client.post(
        employer.post(Opening("a")) + "/apply", data=fields, files={"resume": ("é.pdf", content)}
    )
    assert "Thank you for applying" in reply.text
    assert employer.submissions == [Submission("a", fields, {"resume": Upload("é.pdf", content)})]
    assert content in employer.requests[0].body


@pytest.mark.parametrize(
    ("behaviour", "status", "filed"),
    [
        ("spam", 200, 0),
        ("invalid", 422, 0),
        ("captcha", 400, 0),
        ("code", 428, 0),
        ("login", 200, 0),
        ("crash", 500, 1),
        ("no_proof", 200, 1),
        ("fetch", 201, 1),
    ],
)
def test_what_each_behaviour_files(employer, client, behaviour, status, filed):
    reply = client.post(employer.post(Opening("a", behaviour=behaviour)) + "/apply", data={"name": "A"})
    assert (reply.status_code, len(employer.submissions)) == (status, filed)


def test_a_dropped_connection_still_files(employer, client):
    with pytest.raises(httpx.TransportError):
        client.post(employer.post(Opening("a", behaviour="drop")) + "/apply", data={"name": "A"})
    assert len(employer.submissions) == 1


def test_pages_are_filed_together_at_the_end(employer, client):
    questions = [FormQuestion("one", "One"), FormQuestion("two", "Two", step=1)]
    url = employer.post(Opening("a", questions=questions, behaviour="pages")) + "/apply"
    draft = re.search(r'name="draft" value="(\w+)"', client.post(url, data={"one": "1"}).text)[1]
    assert employer.submissions == []
    client.post(url, data={"two": "2", "draft": draft})
    assert employer.submissions[0].fields == {"one": "1", "two": "2"}


def test_a_closed_opening_can_be_posted_again(employer, client):
    url = employer.post(Opening("a", title="<script>x</script>"))
    employer.close("a")
    assert client.get(url).status_code == 410
    employer.post(Opening("a", title="<b>Bold</b>"))
    assert "<h1>&lt;b&gt;Bold" in client.get(url).text


def test_a_mounted_route_gets_its_groups(employer, client):
    employer.mount("*", r"/api/(?P<name>\w+)", lambda request, name: json_reply([name, request.query]))
    assert client.put(employer.origin + "/api/x?q=1").json() == ["x", {"q": "1"}]
