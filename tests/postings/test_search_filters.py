import pyarrow as pa
import pytest

from appliedin.errors import BadInput
from appliedin.postings.search.index_rows import COLUMNS, posting_from_row
from appliedin.postings.search.manifest import Manifest
from appliedin.postings.search.place_filter import Nearness, PlaceFilter
from appliedin.postings.search.query import SearchQuery, build_query
from appliedin.postings.search.title_filter import TitleFilter
from appliedin.profile.search import Search
from appliedin.resume.schema import Resume


@pytest.mark.parametrize(
    ("words", "titles", "places"),
    [
        ("data analyst, Toronto", ["data analyst"], ["Toronto"]),
        ("data analyst in Austin, TX", ["data analyst"], ["Austin, TX"]),
        ("nurse or midwife near Leeds", ["nurse", "midwife"], ["Leeds"]),
        ("Manager, Tax, Remote, US", ["Manager, Tax"], ["Remote, US"]),
        ("Manager, Tax", ["Manager, Tax"], []),
        ("engineer in test", ["engineer in test"], []),
        ("Buchhalter in München", ["Buchhalter"], ["München"]),
    ],
)
def test_typed_words(words, titles, places):
    query = build_query(words, "", Search(), None)
    assert (list(query.titles), list(query.places)) == (titles, places)


def test_the_profile_and_then_the_resume_fill_in():
    jobs = [
        {"position": "Cashier", "startDate": "2015", "endDate": "2018"},
        {"position": "Career break", "startDate": "2026"},
        {"position": "Sr. Data Analyst II, Growth", "startDate": "2019", "endDate": "2025"},
    ]
    home = {"city": "Toronto", "region": "ON", "countryCode": "CA"}
    resume = Resume.model_validate({"basics": {"location": home}, "work": jobs})
    assert str(build_query("", "", Search(), resume)) == '"Data Analyst" in Toronto, ON, Canada'
    wishes = Search(titles=["Cook"], locations=["Paris"])
    assert str(build_query("", "", wishes, resume)) == '"Cook" in Paris'
    assert str(build_query("baker", "", wishes, resume)) == '"baker" in Paris'
    assert str(build_query("", "anywhere", wishes, resume)) == '"Cook", anywhere'


@pytest.mark.parametrize("words", ["", " ?! ", "x" * 301, "a b " * 10])
def test_words_that_cannot_be_searched(words):
    with pytest.raises(BadInput):
        build_query(words, "", Search(), None)


@pytest.mark.parametrize(
    ("words", "found", "passed_over"),
    [
        ("data analyst", "Senior DATA Analyst|Analyst II, Data & Insights", "Database Analyst|Data Engineer"),
        ("data analysts", "Data Analyst", "Analyst"),
        ("nurse", "Nurses (Nights)|RN - ICU", "Nursery Assistant|Intern"),
        ("accountant", "Staff Accountant", "Account Executive"),
        ("front-end developer", "Frontend Engineer|Front End Developer", "Backend Developer"),
        ("C++ developer", "C++ Developer|Developer (C/C++)", "C# Developer|C Developer"),
        ("C developer", "Embedded C Developer", "C++ Developer"),
        (".NET developer", "ASP.NET Developer", "Network Developer"),
        ("developpeur", "Développeur Java|DÉVELOPPEUR", "Designer"),
        ("Entwickler", "Softwareentwicklerin (m/w/d)", "Entwicklungsleiter"),
        ("recruiter", "Talent Acquisition Partner", "Talent Agent"),
        ("product manager", "Product Owner", "Cook, PM Shift"),
        ("エンジニア", "ソフトウェアエンジニア募集", "デザイナー"),
        ("(cook|.*) ' --", "Cook", "Baker"),
    ],
)
def test_titles(words, found, passed_over):
    titles = [*found.split("|"), None, *passed_over.split("|")]
    positions = TitleFilter([words]).positions(pa.array(titles)).to_pylist()
    assert [titles[at] for at in positions] == found.split("|")


@pytest.mark.parametrize(
    ("wanted", "location", "country", "remote", "nearness"),
    [
        ("Toronto", "Toronto, ON, CA", "", None, "THERE"),
        ("Toronto", "Mississauga, Ontario", "CA", None, "THERE"),
        ("Toronto", "New York, NY; Toronto, ON", "US", None, "THERE"),
        ("Toronto", "Remote - Canada", "", None, "THERE"),
        ("Toronto", "Remote", "CA", None, "THERE"),
        ("Toronto", "Remote", "", None, "PERHAPS"),
        ("Toronto", "Canada", "CA", None, "PERHAPS"),
        ("Toronto", "Vancouver, BC", "CA", True, "PERHAPS"),
        ("Toronto", "Vancouver, BC", "CA", None, "ELSEWHERE"),
        ("Toronto", "Ottawa, ON", "CA", None, "ELSEWHERE"),
        ("Toronto", "Toronto, Ohio", "US", None, "ELSEWHERE"),
        ("Toronto", "Remote", "US", True, "ELSEWHERE"),
        ("Toronto", "Remote, US", "", True, "ELSEWHERE"),
        ("Toronto", "Plant 7", "", None, "ELSEWHERE"),
        ("Toronto", "", "", None, "ELSEWHERE"),
        ("London, Ontario", "London", "CA", None, "THERE"),
        ("London, Ontario", "London", "GB", None, "ELSEWHERE"),
        ("Munich", "München", "", None, "THERE"),
        ("Germany", "Berlin", "", None, "THERE"),
        ("Germany", "Hinterwaldhausen", "DE", None, "THERE"),
        ("Texas", "Austin, TX", "", None, "THERE"),
        ("Remote, US", "Austin, TX", "US", None, "ELSEWHERE"),
        ("Remote, US", "Austin, TX", "US", True, "THERE"),
        ("Remote", "Remote (EMEA)", "", None, "THERE"),
        ("Hinterwaldhausen", "Werk Hinterwaldhausen", "DE", None, "THERE"),
        ("Hinterwaldhausen", "Berlin", "DE", None, "ELSEWHERE"),
    ],
)
def test_places(wanted, location, country, remote, nearness):
    places = PlaceFilter(SearchQuery(("cook",), (wanted,)))
    assert places.nearness(location, country, remote) == Nearness[nearness]
    rows = pa.table({"location": [location], "country_iso": [country]})
    assert nearness == "ELSEWHERE" or len(places.in_reach(rows)) == 1


@pytest.mark.parametrize(
    ("countries", "names"),
    [({"CA"}, "lever jobbankca"), ({"DE"}, "lever bundesagentur eures"), ({"NZ"}, "lever seek")],
)
def test_only_the_slices_that_can_have_the_country(countries, names):
    slices = ("lever", "bundesagentur", "eures", "jobbankca", "seek")
    by_ats = {name: {"parquet": f"jobhive/v1/{name}/jobs.parquet", "rows": 1} for name in slices}
    url = "https://index.example/jobhive/v1/manifest.json"
    manifest = Manifest(url=url, all={"parquet": "all.parquet", "rows": 5}, by_ats=by_ats)
    files = manifest.job_files(countries)
    assert [file.name for file in files] == names.split()
    assert files[0].url == "https://index.example/jobhive/v1/lever/jobs.parquet"
    manifest.all.rows = 6
    assert [file.name for file in manifest.job_files(countries)] == ["all"]


def from_row(**row):
    return posting_from_row(dict.fromkeys(COLUMNS) | {"url": "https://acme.example/jobs/1"} | row, False)


def test_rows_as_postings():
    assert from_row(location="London", country_iso="CA").location == "London, Canada"
    assert from_row(location="Remote", country_iso="DE").location == "Remote, Germany"
    assert from_row(location="Toronto, ON", country_iso="CA").location == "Toronto, ON"
    assert from_row(salary_min="21.875", salary_period="HOUR").pay_min == 21.875
    assert from_row(salary_min="nan").pay_min is None
    oracle = from_row(url="https://a.fa.us2.oraclecloud.com/?keyword=&mode=jobs&lang=en&site_number=CX_1#77")
    assert oracle.url == "https://a.fa.us2.oraclecloud.com/hcmUI/CandidateExperience/en/sites/CX_1/job/77"
    assert from_row(url="file:///x") is from_row(url="https://www.linkedin.com/jobs/view/1") is None
