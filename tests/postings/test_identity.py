from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.postings.identity import company_key, identity_keys, likeness_key, same_opening
from appliedin.postings.posting import Posting
from tests.postings.site import TEXT

A = "https://acme.example"
UUID = "0b9a1c52-7d1e-4c1f-9a57-2f6d3e8b4a10"
WORKDAY = "https://acme.wd5.myworkdayjobs.com"


def job(url="", **fields):
    return Posting(**{"title": "Surveyor", "company": "Acme", "description": TEXT, "url": url} | fields)


def share_a_key(a, b):
    return bool(set(identity_keys(a)) & set(identity_keys(b)))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (f"{A}/7", f"{A}/7/apply?utm_source=x"),
        (f"{A}/jobs/7", "http://www.ACME.example:80/jobs/7/#apply"),
        (f"{A}/jobs/7", f"{A}/de-DE/jobs/7?lang=de&ref=feed2&gclid=1"),
        (f"{A}/jobs/7", f"{A}/jobs/7/fr"),
        (f"{A}/jobs/7", f"{A}/jobs/7/apply/fr#section-2"),
        (f"{A}/jobs/surveyor", f"{A}/en/jobs/surveyor?source=linkedin#benefits"),
        (f"{A}/view?a=1&id=2", f"{A}/view?id=2&a=1"),
        (f"{A}/#/jobs/7", f"{A}/#!/jobs/7/apply?utm_medium=x"),
        (f"{A}/careers?gh_jid=7", "https://boards.greenhouse.io/acme/jobs/7"),
        ("http://127.0.0.1:81/x?gh_jid=4012345", "https://job-boards.eu.greenhouse.io/acme/jobs/4012345"),
        (f"{A}/?gh_jid=4012345", "https://boards.greenhouse.io/embed/job_app?for=acme&token=4012345"),
        (f"{A}/?ashby_jid={UUID}", f"https://jobs.ashbyhq.com/Acme/{UUID}/application"),
        (f"https://jobs.lever.co/acme/{UUID}", f"https://jobs.lever.co/Acme/{UUID}/apply?lever-source=x"),
        (f"{WORKDAY}/Jobs/job/Leeds/Surveyor_R-10442", f"{WORKDAY}/fr-FR/Other/job/Lead_R-10442-1/apply"),
        ("https://apply.workable.com/j/AB12CD34", "https://apply.workable.com/acme/j/AB12CD34/apply/"),
        ("https://acme.jobs.personio.de/job/12?language=de", "https://acme.jobs.personio.com/job/12/apply"),
        ("https://acme.recruitee.com/o/surveyor", "https://acme.recruitee.com/l/nl/o/surveyor/c/new"),
        (
            "https://acme.teamtailor.com/jobs/55-old",
            "https://acme.teamtailor.com/jobs/55-new/applications/new",
        ),
        ("https://jobs.smartrecruiters.com/Acme/7440001", "https://jobs.smartrecruiters.com/acme/7440001-x"),
        (
            "https://uk.linkedin.com/jobs/view/surveyor-391234",
            "https://linkedin.com/jobs/?currentJobId=391234",
        ),
    ],
)
def test_addresses_of_one_job(a, b):
    assert share_a_key(Posting(url=a), Posting(url=b))


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (f"{A}/careers?gh_jid=7", f"{A}/careers?gh_jid=8"),
        (f"{A}/jobs/1", f"{A}/jobs/2"),
        (f"{A}/view?opening=1", f"{A}/view?opening=2"),
        (f"{A}/vacancy.php?ref=A12", f"{A}/vacancy.php?ref=A13"),
        (f"{A}/#/jobs/7", f"{A}/#/jobs/8"),
        (f"{A}/careers#north", f"{A}/careers#south"),
        (f"{A}/jobs/it/manager", f"{A}/jobs/pl/manager"),
        ("http://127.0.0.1:8001/jobs/1", "http://127.0.0.1:8002/jobs/1"),
        (f"{WORKDAY}/Jobs/job/Surveyor_R-1", f"{WORKDAY}/Jobs/job/Surveyor_R-2"),
        ("https://boards.greenhouse.io/acme/jobs/4000001", "https://boards.greenhouse.io/acme/jobs/4000002"),
    ],
)
def test_twins_at_two_addresses_are_both_kept_and_alike(a, b):
    assert not same_opening(job(a), job(b))
    assert likeness_key(job(a)) == likeness_key(job(b))


def test_similar_titles_are_two_jobs():
    data, agents = job(f"{A}/1", title="Engineer, Data"), job(f"{A}/2", title="Engineer, Agents")
    assert not same_opening(data, agents)
    assert likeness_key(data) != likeness_key(agents)
    assert likeness_key(job(title="C++ Developer")) != likeness_key(job(title="C# Developer"))


def test_a_short_id_says_nothing_across_employers():
    a, b = (Posting(url=f"https://boards.greenhouse.io/{name}/jobs/1") for name in ("acme", "birch"))
    assert not share_a_key(a, b)


def test_an_employers_page_and_the_form_that_it_links_to_are_one_job():
    form = f"https://jobs.lever.co/acme/{UUID}"
    assert share_a_key(job(f"{A}/surveyor", apply_url=f"{form}/apply"), Posting(url=form))
    assert share_a_key(job(f"{A}/r/x", aliases=[f"{A}/jobs/7"]), Posting(url=f"{A}/jobs/7"))


@pytest.mark.parametrize("shared", ["/careers", "/", "/apply", "/careers/v2/form", "/jobs/graduates-2026"])
def test_a_page_that_many_jobs_point_to_is_no_evidence(shared):
    a = job(f"{A}/jobs/1", apply_url=A + shared, aliases=[A + shared])
    assert not share_a_key(a, a.model_copy(update={"url": f"{A}/jobs/2", "title": "Pilot"}))


def test_rows_that_give_only_the_careers_page_differ_by_title():
    assert not share_a_key(job(f"{A}/careers"), job(f"{A}/careers", title="Pilot"))
    assert share_a_key(job(f"{A}/careers"), job(f"{A}/careers/"))


def test_a_requisition_joins_a_repost_but_not_another_place_or_a_placeholder():
    assert share_a_key(job(f"{A}/1", requisition="R-77"), job(f"{A}/2", requisition="r77"))
    assert not same_opening(job(f"{A}/1", requisition="N/A"), job(f"{A}/2", requisition="N/A"))
    leeds, hull = (job(f"{A}/{town}", requisition="R-77", location=town) for town in ("Leeds", "Hull"))
    assert not same_opening(leeds, hull)


def test_a_later_repost_and_a_copy_on_another_site_are_one_opening():
    first = job(f"{A}/1", posted=date(2026, 3, 1), location="Leeds")
    assert same_opening(first, job(f"{A}/2", posted=date(2026, 4, 1), location="Leeds"))
    assert not same_opening(first, job(f"{A}/2", posted=date(2026, 3, 2), location="Leeds"))
    assert same_opening(first, job("https://list.example/9", location="Leeds, UK"))
    assert not same_opening(first, job("https://list.example/9", location="Hull"))
    assert not same_opening(first, job("https://list.example/9", description=TEXT[::-1]))


def test_without_a_url_only_the_same_content_is_the_same_job():
    assert share_a_key(job(), job(description=TEXT.replace(" ", "\n")))
    for change in ({"title": "Pilot"}, {"company": "Birch"}, {"location": "Hull"}, {"description": "Other"}):
        assert not share_a_key(job(), job(**change))


def test_likeness_needs_only_a_company_and_a_title():
    past = Posting(title="Sr. Surveyor (m/w/d)", company="The Acme Co., Inc.")
    assert likeness_key(past) == likeness_key(job(f"{A}/1", title="Surveyor, Senior"))
    assert likeness_key(Posting(title="Surveyor")) is None
    assert company_key("Müller & Söhne GmbH") == company_key("MULLER and SOHNE")
    assert company_key("株式会社あ") != company_key("株式会社い")


@given(st.text("/?#&=%:[]@.a7 \ud800é"), st.text())
def test_any_posting_is_itself(tail, title):
    posting = job(f"https://{tail}", title=title)
    assert same_opening(posting, posting)
