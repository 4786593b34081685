import csv
import io
import json
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.errors import BadInput
from appliedin.postings.sources import read_history, read_source
from tests.postings.site import TEXT, job_page

URL = "https://acme.example/jobs/7"
ROW = {"title": "Géomètre", "company": "Acme", "url": URL}


@pytest.fixture
def read(tmp_path):
    def read(name, content):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(read_source(str(tmp_path / name)))

    return read


@pytest.fixture
def history(tmp_path):
    def history(content, **options):
        (tmp_path / "past.csv").write_text(content, "utf-8")
        return list(read_history(tmp_path / "past.csv", **options))

    return history


@pytest.mark.parametrize("source", [URL, f" <{URL}> ", "acme.example/jobs/7"])
def test_a_url(source):
    assert [posting.url for posting in read_source(source)] == [URL]


@pytest.mark.parametrize("source", ["ftp://acme.example/7", "https://", "missing.csv", "", "."])
def test_what_is_neither_a_url_nor_a_file(source):
    with pytest.raises(BadInput):
        list(read_source(source))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", f"\ufeffJob Title,Employer,Link\r\nGéomètre,Acme,{URL}\r\n,,\r\n"),
        ("a.csv", f"My jobs;;\n\ntitle;company;url\nGéomètre;Acme;{URL}\n".encode("cp1252")),
        ("a.txt", f"title\tcompany\turl\nGéomètre\tAcme\t{URL}\n".encode("utf-16")),
        ("a.csv", f'sep=,\nRole, Company, URL\nGéomètre, Acme, "=HYPERLINK(""{URL}"",""see"")"'),
        ("a.jsonl", f"\n{json.dumps(ROW | {'location': float('nan')})}\n\n"),
        ("a.json", json.dumps({"jobs": [ROW]}, indent=2)),
        ("a.jsonl", json.dumps([ROW], indent=2)),
        ("a", json.dumps(ROW)),
    ],
)
def test_tables_as_they_are_saved(read, name, content):
    assert [posting.model_dump(exclude_defaults=True) for posting in read(name, content)] == [ROW]


def test_jobspy(read):
    listed, sheet = "https://www.indeed.com/viewjob?jk=abc123", io.StringIO()
    row = {"id": "in-1", "job_url": listed, "job_url_direct": URL, "title": "Surveyor", "location": "nan"}
    row |= {"date_posted": "2026-03-04", "interval": "yearly", "min_amount": 50000.0, "max_amount": ""}
    row |= {"currency": "usd", "is_remote": False, "description": "**Needs**\n* 3\\+ years, full\\-time"}
    csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC, escapechar="\\").writerows([row, row.values()])
    [job] = read("jobs.csv", sheet.getvalue())
    assert (job.url, job.aliases, job.location, job.remote) == (URL, [listed], "", False)
    assert (job.pay_min, job.pay_max, job.pay_currency, job.pay_per) == (50000, None, "USD", "year")
    assert (job.description, job.posted) == ("Needs\n* 3+ years, full-time", date(2026, 3, 4))


@pytest.mark.parametrize(
    ("pay", "ends"),
    [("£80-95k", (80000, 95000)), ("60.000 - 70.000 €", (60000, 70000)), ("up to $42.50/hr", (None, 42.5))],
)
def test_pay_in_one_column(read, pay, ends):
    [job] = read("a.csv", f"url,salary,posted\n{URL},{pay},03/04/2026")
    assert (job.pay_min, job.pay_max, job.posted) == (*ends, None)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", 'title,description\nA,"two\nlines"\nB,\n', "line 4 has neither"),
        ("a.csv", 'title,description\nA,x\nB,"never closed\nC,x\n', "line 3 is not valid CSV"),
        ("a.csv", "title,description\nA,one, two\n", "line 2 has 3 cells"),
        ("a.csv", "title,url\nA,javascript:alert(1)\n", "line 2.*not an http"),
        ("a.csv", "a,b\n1,2\n", "no header"),
        ("a.csv", "title,url\n", "no posting"),
        ("a.jsonl", json.dumps(ROW) + '\n{"title": \n', "line 2 is not valid JSON"),
        ("a.jsonl", json.dumps(ROW) + "\n7\n", "line 2 is not a posting"),
        ("a.txt", f"{URL}\n{URL}\nhtp:/oops\n", "line 3"),
        ("a.txt", " \n", "no posting"),
        pytest.param("a.txt", "word " * 50_000, "over the limit", id="long"),
        pytest.param("a.json", "[" * 100_000, "too deep", id="deep"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0\x08\2", "not text"),
        ("a.pdf", b"%PDF-1.7 torn", "damaged"),
    ],
)
def test_bad_input_names_the_place_and_the_cause(read, name, content, message):
    with pytest.raises(BadInput, match=message):
        read(name, content)


def test_a_large_file_is_read_as_it_is_used(tmp_path):
    path = tmp_path / "many.jsonl"
    path.write_text((json.dumps(ROW | {"description": TEXT * 15}) + "\n") * 2000 + "broken", "utf-8")
    assert next(read_source(str(path))).title == "Géomètre"


def test_a_list_of_urls(read):
    jobs = read("links.txt", f"# Monday\n{URL}\n\n- {URL}1 looks good\n2. [Pilot]({URL}2)\n")
    assert [job.url for job in jobs] == [URL, f"{URL}1", f"{URL}2"]


@pytest.mark.parametrize(
    "head",
    [
        f"# Surveyor\n\n**Company:** Acme\n**Location:** Leeds, UK\n\n[Apply here]({URL})",
        f"Surveyor at Acme\nLocation: Leeds, UK\nTo apply, visit {URL}.",
        f"Surveyor\nAcme · Leeds, UK · Full-time\nHow to apply:\n{URL}",
        f"---\ntitle: Surveyor\ncompany: Acme\nlocation: Leeds, UK\nurl: {URL}\n---",
    ],
)
def test_text_that_states_its_fields(read, head):
    [job] = read("job.md", f"{head}\n\n{TEXT}")
    assert (job.title, job.company, job.location, job.url) == ("Surveyor", "Acme", "Leeds, UK", URL)
    assert TEXT in job.description


def test_standard_input_that_states_nothing(monkeypatch):
    text = f"{TEXT}\nRead about us at https://acme.example/about"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert [job.model_dump(exclude_defaults=True) for job in read_source("-")] == [{"description": text}]


def test_a_saved_page_keeps_its_address(read):
    [job] = read("job.html", f'<link rel="canonical" href="{URL}">' + job_page())
    assert (job.title, job.url, job.description) == ("Surveyor", URL, TEXT)


def test_pdf_and_word(read):
    import docx
    import typst

    document, saved = docx.Document(), io.BytesIO()
    document.add_paragraph("Surveyor\nCompany: Acme")
    document.save(saved)
    for job in read("a.pdf", typst.compile(b"= Surveyor\nCompany: Acme")) + read("a.docx", saved.getvalue()):
        assert (job.title, job.company) == ("Surveyor", "Acme")


def test_history_outcomes(history):
    statuses = {"": None, "Phone screen": "interview", "Rejected after interview": "rejected"}
    statuses |= {"Offer declined": "withdrawn", "Ghosted": "no-reply", "Offer!": "offer"}
    statuses |= {"Wishlist": None, "Not applied yet": None, "Saved": None}
    pasts = history("Company,Position,Status\n" + "".join(f"Acme,Pilot,{status}\n" for status in statuses))
    assert [past.outcome for past in pasts] == list(statuses.values())
    with pytest.raises(BadInput, match=r"line 2.*Purple"):
        history("Company,Position,Status\nAcme,Pilot,Purple")


@pytest.mark.parametrize("written", ["2026-03-04", "4.3.2026", '"March 4th, 2026"', "04-Mar-26", "46085"])
def test_history_dates(history, written):
    assert history(f"company,title,date applied\nAcme,Pilot,{written}")[0].date == date(2026, 3, 4)


def test_a_state_is_a_status_only_when_it_reads_as_one(history):
    states = ("Texas", "interview", "declined", "needs_approval", "skipped")
    pasts = history("company,title,state\n" + "".join(f"Acme,Pilot,{state}\n" for state in states))
    assert [past.outcome for past in pasts] == ["applied", "interview", None, None, None]


def test_an_empty_tracker_is_refused(history):
    with pytest.raises(BadInput, match="no applications"):
        history("company,title\n")


@pytest.mark.parametrize("written", ["1.200E+03", "１２００", "1.200,00 €", "$1,200", "1 200", "1.2k"])
def test_sums_as_spreadsheets_write_them(read, written):
    assert read("a.tsv", f"url\tmin_amount\n{URL}\t{written}")[0].pay_min == 1200


def test_an_ambiguous_date_is_settled_by_the_column_or_by_the_person(history):
    table = "company,title,date\nAcme,Pilot,03/04/2026\n"
    with pytest.raises(BadInput, match=r"line 2.*2026-04-03 or 2026-03-04"):
        history(table)
    assert history(table + "Birch,Pilot,25/04/2026")[0].date == date(2026, 4, 3)
    assert history(table, day_first=False)[0].date == date(2026, 3, 4)


PIECES = ['"', ",", "\n", "{", "}", "[", "]", ":", '"title"', '"url"', "title", "url", "description", URL]
PIECES += ["<p>", "\\ud800", "\0", "1e999", "null", "date", "9/9/99", "é", "\t", "#", "company"]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from([".csv", ".jsonl", ".txt", ".html"]))
def test_any_file_gives_postings_that_can_be_stored_or_a_refusal(tmp_path_factory, content, suffix):
    path = tmp_path_factory.getbasetemp() / f"fuzz{suffix}"
    path.write_text(content, "utf-8")
    with suppress(BadInput):
        assert all(posting.model_dump_json() for posting in read_source(str(path)))
    with suppress(BadInput):
        assert all(past.posting.model_dump_json() for past in read_history(path))
