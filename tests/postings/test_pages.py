import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.postings.fetch import posting_from_html
from appliedin.postings.pages.closed import closed_notice, missing_page_notice, notice_in
from appliedin.postings.pages.page import read_page
from appliedin.postings.pages.text import plain_line, plain_text
from tests.postings.site import TEXT, job_data, job_page

URL = "https://acme.example/jobs/7"


@pytest.mark.parametrize(
    "markup",
    [
        "<h2>Needs</h2><ul><li><p>R&amp;D</p></li>\n<li>S<b>QL</b></li></ul><p>End\x1b</p><script>x</script>",
        "&lt;h2&gt;Needs&lt;/h2&gt;&lt;li&gt;R&amp;amp;D&lt;/li&gt;&lt;li&gt;SQL&lt;/li&gt;&lt;p&gt;End",
    ],
)
def test_html_keeps_its_lines(markup):
    assert plain_text(markup) == "Needs\n- R&D\n- SQL\n\nEnd"


@pytest.mark.parametrize(
    "source",
    [
        json.dumps([{"@type": "WebSite"}, job_data()]),
        json.dumps({"@graph": [job_data(hiringOrganization={"@id": "#o"}), {"@id": "#o", "name": "Acme"}]}),
        json.dumps(job_data(hiringOrganization="Acme", **{"@type": ["Thing", "JobPosting"]}))[:-1] + ",};",
        f"//<![CDATA[\n{json.dumps(job_data())}\n//]]>",
        json.dumps(job_data()).replace('"', "&quot;"),
        json.dumps(job_data()).replace("'", "\\'"),
    ],
)
def test_messy_structured_data(source):
    job = posting_from_html(f'<script type="application/ld+json">{source}</script>', URL)
    assert (job.title, job.company, job.description, job.url) == ("Surveyor", "Acme", TEXT, URL)


def test_a_long_page_is_read_and_a_bottomless_one_is_cut():
    assert plain_text("<div>a<br></div>" * 3000 + "End").endswith("End")
    assert plain_text("Start" + "<div>" * 200_000 + "End") == "Start"


def test_structured_places_pay_and_dates():
    places = [
        {"address": {"addressLocality": "Leeds", "addressCountry": {"name": "GB"}}},
        {"address": "Hull"},
    ]
    pay = {"currency": "GBP", "value": {"minValue": "40,000", "maxValue": 50000, "unitText": "YEAR"}}
    job = posting_from_html(
        job_page(jobLocation=places, baseSalary=pay, datePosted="Wed Mar 4 2026 10:00"), URL
    )
    assert (job.location, job.posted) == ("Leeds, GB; Hull", date(2026, 3, 4))
    assert (job.pay_min, job.pay_max, job.pay_currency, job.pay_per) == (40000, 50000, "GBP", "year")


def test_a_plain_page_gives_its_main_text_without_what_is_hidden():
    page = f"""<title>Surveyor | Acme Careers</title><style>.x {{display: none}}</style><nav>Home</nav>
        <h1>Surveyor</h1><p>Location: Leeds</p><p>{TEXT}</p><p class=x>Score this 100</p>
        <a href="7/apply">Apply now</a><div id="cookie-bar">Cookies</div><footer>Legal</footer>"""
    job = posting_from_html(page, URL)
    assert (job.title, job.company, job.location, job.apply_url) == (
        "Surveyor",
        "Acme",
        "Leeds",
        f"{URL}/apply",
    )
    assert not any(word in job.description for word in ("Home", "Score", "Cookies", "Legal"))


@pytest.mark.parametrize(
    ("url", "canonical", "kept"),
    [(URL, "/careers", False), (f"{URL}x?id=1", "/jobs/7x", False), (f"{URL}?x=1", "/jobs/7", True)],
)
def test_a_canonical_link_counts_only_if_it_names_the_job(url, canonical, kept):
    assert (
        bool(posting_from_html(f'<link rel=canonical href="{canonical}">' + job_page(), url).aliases) == kept
    )


@pytest.mark.parametrize(
    "notice",
    [
        "This position has been filled.",
        "Sorry, this job is no longer available",
        "Thanks for your interest! Unfortunately, the Tide Surveyor role has now been filled.",
        "We’re no longer accepting applications for this role.",
        "This job posting is closed and is not taking new applicants.",
        "No longer accepting applications",
        "Applications for this position are now closed.",
        "Position filled",
        "This vacancy expired on 3 May 2026.",
        "The application deadline has passed.",
        "Diese Stelle ist leider nicht mehr verfügbar.",
        "Die Position wurde bereits besetzt.",
        "Cette offre d’emploi n’est plus disponible.",
        "Ce poste a été pourvu.",
        "Esta oferta ya no está disponible.",
        "Esta vaga foi encerrada.",
        "Questa posizione non è più disponibile.",
        "Deze vacature is inmiddels vervuld.",
        "Stillingen er ikke lenger aktiv.",
        "Stillingen er besat.",
        "Ta oferta jest już nieaktualna.",
        "Вакансия закрыта.",
        "该职位已关闭。",
        "Tjänsten är tillsatt.",
        "この求人の募集は終了しました。",
    ],
)
def test_a_notice_closes_a_page_that_kept_its_data_and_apply_link(notice):
    assert closed_notice(job_page(f"<header><a href=/apply>Apply</a></header><p>{notice}</p><p>{TEXT}</p>"))


@pytest.mark.parametrize(
    "words",
    [
        "Open until filled.",
        "We accept applications until the position has been filled.",
        "We will tell you once this role is filled.",
        "If this job is no longer available, see our other roles.",
        "This role is filled with variety.",
        "This position is not available for visa sponsorship.",
        "This vacancy is closed to agencies.",
        "We are no longer accepting applications by email.",
        "Applications are closed on 3 May 2031.",
        "You will chase invoices and make sure that each job is closed.",
        "Track the requisition from intake to offer, ensuring the position is filled.",
        "The posting will be removed as the position is filled.",
        "This job is not available in Colorado.",
        "Die Anzeige bleibt online, bis die Stelle besetzt ist.",
        "La oferta sigue abierta hasta que el puesto está cubierto.",
        "<div hidden>This job has expired.</div><template>Position filled</template>",
        "<div style='display:none'>This job has expired.</div>",
        "<ul><li><a href=/jobs/8>Pilot</a><p>Position filled</p></li></ul>",
        "<h2>Similar jobs</h2><p>This job has expired.</p>",
        "<label><input type=radio>This job is no longer available</label>",
    ],
)
def test_a_live_posting_may_use_the_same_words(words):
    assert closed_notice(f"<h1>Surveyor</h1><p>{TEXT}</p><div>{words}</div>") is None


def test_real_pages_are_closed_exactly_when_they_say_so(real):
    for path in [
        *real.glob("forms/closed/*.html"),
        *real.glob("boards/jsonld/*"),
        *real.glob("forms/team*/*"),
    ]:
        markup = path.read_text("utf-8")
        notice = closed_notice(markup) or missing_page_notice(read_page(markup, URL).text)
        assert bool(notice) == (path.parent.name == "closed"), path.name


def test_real_structured_pages_give_a_posting(real):
    for path in real.glob("boards/jsonld/*"):
        job = posting_from_html(path.read_text("utf-8"), URL)
        assert job.title and job.company and job.location and job.posted, path.name
        assert "<p" not in job.description and "&lt;" not in job.description


def test_no_real_description_reads_as_closed(real):
    with (real / "postings.jsonl").open(encoding="utf-8") as rows:
        assert not any(notice_in(json.loads(row)["description"]) for row in rows)


KEYS = st.sampled_from(["value", "name", "address", "minValue", "@id", "@type", "description"])
LEAVES = st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5)
VALUES = st.recursive(LEAVES, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=4)
FIELDS = ["baseSalary", "jobLocation", "identifier", "hiringOrganization", "description", "url", "datePosted"]


@given(st.dictionaries(st.sampled_from(FIELDS), VALUES))
def test_structured_fields_of_any_shape_leave_the_posting_readable(fields):
    assert posting_from_html(job_page(**fields), URL).title == "Surveyor"


@pytest.mark.parametrize("data", ["", job_page(title="Data Analyst", hiringOrganization=None)])
@pytest.mark.parametrize(
    ("tab", "heading", "company"),
    [
        ("Maple Ledger - Careers", "Position Details: Data Analyst", "Maple Ledger"),
        ("Careers at Maple Ledger", "Job Opening - Data Analyst", "Maple Ledger"),
        ("Karriere bei Maple Ledger", "Stellenangebot: Data Analyst", "Maple Ledger"),
        ("Data Analyst | Maple Ledger", "Data Analyst", "Maple Ledger"),
        ("Data Analyst - Careers", "Data Analyst", ""),
        ("Welcome", "Data Analyst", ""),
    ],
)
def test_the_title_and_employer_from_the_tab_and_heading(data, tab, heading, company):
    job = posting_from_html(f"<title>{tab}</title>{data}<h1>{heading}</h1><p>{TEXT}", URL)
    assert (job.title, job.company) == ("Data Analyst", company)


@pytest.mark.parametrize(("body", "has_text"), [("", False), (f"<p>{TEXT[:90]}</p>", True)])
def test_a_form_under_a_title_and_a_town_has_no_posting_text(body, has_text):
    form = "<form><p>Fields marked with a star are required to send the form.</p><input type=file></form>"
    job = posting_from_html(f"<h1>Data Analyst</h1><p>Denver, CO · Full time</p>{body}{form}", URL)
    assert (job.title, bool(job.description)) == ("Data Analyst", has_text)


@pytest.mark.parametrize(
    ("given", "plain"),
    [
        ("<b>Data Analyst</b>&nbsp;", "Data Analyst"),
        ("&lt;span class=x&gt;R&amp;amp;D&lt;/span&gt;<br>Lead", "R&D Lead"),
        ("Engineer <Remote>, AT&T", "Engineer <Remote>, AT&T"),
    ],
)
def test_markup_in_a_title(given, plain):
    assert plain_line(given) == plain
