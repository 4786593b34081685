import json

import pytest

from appliedin.postings.posting import Posting
from appliedin.postings.scoring.bullet_order import highlights
from appliedin.postings.scoring.score import Scorer
from appliedin.resume.assembly.grammar import company_name, job_title, self_description
from appliedin.resume.assembly.highlights import Highlights
from appliedin.resume.assembly.letter import assembled_letter
from appliedin.resume.assembly.summary import assembled_summary
from appliedin.resume.guard.check import judge_summary
from appliedin.resume.guard.prose import prose_findings
from appliedin.resume.schema import Resume
from appliedin.resume.sources import CareerRecord, EmployerRecord
from benchmarks.guard import record_in
from benchmarks.material import FIXTURES

WRITING = FIXTURES / "writing"
TRADES = sorted(path.parent for path in WRITING.glob("*/*/resume.json"))
ACME = EmployerRecord("Acme Foods, LLC", "Line Cook (m/f/d) - Full Time", "We cook for schools.")


def everything(record):
    bullets = [fact.id for fact in record.of_kind("bullet") if fact.entry in record.roles]
    skills = [name for group in record.resume.skills for name in group.keywords]
    return Highlights(bullets[::-1], skills, [held.name for held in record.resume.certificates])


def letter(record, employer=ACME, best=None):
    return assembled_letter(record, employer, best or everything(record), dated=False).text


def cook(*bullets, notes=""):
    job = {"position": "Cook", "name": "Birch Inn", "startDate": "2020-01", "highlights": bullets}
    return CareerRecord(Resume.model_validate({"work": [job]}), notes)


@pytest.mark.parametrize(
    ("posted", "written"),
    [
        ("Finanzbuchhalter (m/w/d) in Vollzeit", "Finanzbuchhalter"),
        ("Assistant(e) ADV H/F - CDI", "Assistant(e) ADV"),
        ("🚀 Senior Support Engineer | Remote | US", "Senior Support Engineer"),
        ("Engineer - Test III", "Engineer - Test III"),
        ("Director, Brand Management", "Director, Brand Management"),
        ("C++ Developer, Remote", "C++ Developer"),
        ("(Remote)", "(Remote)"),
    ],
)
def test_a_title_loses_what_only_an_advert_needs(posted, written):
    assert job_title(posted) == written


def test_a_company_loses_its_legal_form():
    names = ("Acme, Inc.", "Elster GmbH & Co. KG", "The Limited Edition", "AG")
    assert list(map(company_name, names)) == ["Acme", "Elster", "The Limited Edition", "AG"]


@pytest.mark.parametrize(
    ("summary", "said"),
    [
        ("Registered nurse with 9 years in telemetry. Calm.", "a registered nurse with 9 years in telemetry"),
        ("Office Manager who runs four sites.", "an Office Manager who runs four sites"),
        ("IT technician supporting 900 users", "an IT technician supporting 900 users"),
        ("Ten years in kitchens.", None),
        ("I am a cook with a temper.", None),
        ("- with a dash", None),
        ("", None),
    ],
)
def test_a_summary_introduces_the_person_only_where_it_can_follow_i_am(summary, said):
    assert self_description(summary) == said


@pytest.mark.parametrize(
    ("bullets", "wanted"),
    [
        (["Plan menus", "Prepare sauces"], "As a Cook at Birch Inn, I prepare sauces. I also plan menus."),
        (["Menu planning", "Design of sauces"], "Some highlights:\n• Design of sauces\n• Menu planning"),
        (["Promoted to the grill in 6 months"], "• Promoted to the grill in 6 months"),
        ([], "I currently work as a Cook at Birch Inn.\n"),
    ],
)
def test_bullets_become_sentences_only_where_they_open_with_the_persons_verb(bullets, wanted):
    assert wanted in letter(cook(*bullets))


def test_a_present_role_is_supported_only_with_its_own_year():
    verdicts = [judge_summary(f"Cook at Birch Inn since {year}.", cook()).verdict for year in (2020, 2015)]
    assert verdicts == ["supported", "refused"]


def test_a_letter_takes_the_motive_and_leaves_shortcomings_and_terms():
    notes = "I have never used Toast. I want to cook for a school. I prefer to work weekends."
    text = letter(cook("Cut waste by 9%", notes=notes))
    assert "for the Line Cook position at Acme Foods. I want to cook for a school.\n" in text
    assert "Toast" not in text and "weekends" not in text


@pytest.mark.parametrize(
    ("motive", "is_used"),
    [
        ("I want to cook in a hospital or a school, because the guests come back.", True),
        ("I want to keep learning in a good team.", True),
        ("I want to join Acme Foods for its bakery.", True),
        ("I want to cook in a hospital, because my school had no kitchen.", False),
        ("I would like to move into school administration.", False),
        ("Globex appeals to me.", False),
    ],
)
def test_a_motive_is_used_only_where_it_fits_the_posting(motive, is_used):
    record = cook("Cut waste by 9%", notes=motive)
    draft = assembled_letter(record, ACME, everything(record), dated=False)
    assert (motive in draft.text) == is_used
    assert ("for other work" in draft.needs) != is_used


def assert_supported(record, employer, best):
    assert judge_summary(assembled_summary(record, best, "").text, record).verdict == "supported"
    text = assembled_letter(record, employer, best, dated=True).text
    assert prose_findings(text, record) == prose_findings(text, record, employer) == []


@pytest.mark.parametrize("trade", TRADES, ids=lambda path: path.name)
def test_the_guard_supports_what_is_assembled(trade):
    record = record_in(trade / "resume.json", trade / "notes.txt")
    assert_supported(record, ACME, everything(record))


def foreign(language):
    case = json.loads((WRITING / "languages" / f"{language}.json").read_bytes())
    record, posting = (
        CareerRecord(Resume.model_validate(case["resume"]), case["notes"]),
        Posting(**case["posting"]),
    )
    best = highlights(record.resume, Scorer(record.resume).fit(posting), posting)
    return record, EmployerRecord(posting.company, posting.title, posting.description), best


@pytest.mark.parametrize(
    ("language", "wanted", "unwanted"),
    [
        ("de", "Ich möchte für ein Unternehmen arbeiten", "Teamfähigkeit"),
        ("de", "Zuvor war ich als Steuerfachangestellte bei Kanzlei Brandt tätig.", "Teamfähigkeit"),
        ("fr", "au poste d’Assistant(e) ADV chez Ixora Emballages.", "Rigueur"),
        ("fr", "Madame, Monsieur,", "tournée vers l’export"),
        ("es", "También tengo experiencia en neumática, hidráulica y soldadura.", "Tareas diversas"),
        ("pt", "como analista de recursos humanos no Hospital Santa Lúcia.", "Rotinas diversas"),
    ],
)
def test_a_letter_is_in_the_resumes_language(language, wanted, unwanted):
    text = letter(*foreign(language))
    assert wanted in text and unwanted not in text


@pytest.mark.parametrize("language", ["de", "fr", "es", "pt"])
def test_the_guard_supports_what_is_assembled_in_other_languages(language):
    assert_supported(*foreign(language))


@pytest.mark.parametrize(
    "text",
    [
        "Finanzbuchhalterin bei Elsterwerk GmbH seit 2015.",
        "Finanzleiterin bei Elsterwerk GmbH seit 2021.",
        "Derzeit arbeite ich als Steuerfachangestellte bei Kanzlei Brandt.",
        "Zuletzt war ich als Steuerfachangestellte bei Kanzlei Brandt tätig.",
        "Kenntnisse in DATEV, SAP und Excel.",
        "Nachweise: Bilanzbuchhalterin IHK.",
        "hiermit bewerbe ich mich auf die Stelle als Buchhalterin mit 20 Jahren Erfahrung bei Saalebrot.",
        "Derzeit arbeite ich als Finanzbuchhalterin bei Elsterwerk.\n• Lohnabrechnung für 250 Beschäftigte",
    ],
)
def test_a_fixed_sentence_is_not_supported_with_other_facts_in_it(text):
    assert len(prose_findings(text, foreign("de")[0])) == 1
