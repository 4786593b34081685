import zipfile

import pytest

from appliedin.errors import BadInput
from appliedin.resume.importers.read import read_resume
from appliedin.services.onboarding import import_resume

TABLES = {
    "Profile.csv": "First Name,Last Name,Maiden Name,Address,Birth Date,Headline,Summary,Industry,Zip Code,"
    "Geo Location,Twitter Handles,Websites,Instant Messengers\n"
    'Zoë,Vance,,9 Elm Street,"Mar 4, 1990",Claims Analyst,,Insurance,43004,"Columbus, Ohio, United States",,'
    "[PERSONAL:https://zoe.example.com],\n",
    "Positions.csv": "Company Name,Title,Description,Location,Started On,Finished On\n"
    'Harbor Mutual,Claims Analyst,"• Reviewed 40 claims a week\n• Trained two clerks",Columbus,Jan 2020,\n'
    "Career Break,Caregiving,,,Jun 2018,Dec 2019\n"
    '"Tern, Inc.",Dispatcher,Routed 30 trucks.  Kept the log.,,2017,May 2018\n',
    "Education.csv": "School Name,Start Date,End Date,Notes,Degree Name,Activities\n"
    "Scioto State University,2013,2017,,Bachelor of Arts - BA,Chess club\n",
    "Email Addresses.csv": "Email Address,Confirmed,Primary,Updated On\nold@example.com,Yes,No,\n"
    "zoe@example.com,Yes,Yes,\n",
    "PhoneNumbers.csv": "Extension,Number,Type\n,+1 614 555 0101,Mobile\n",
    "Skills.csv": "Name\nSQL\nFraud Detection\nSQL\n",
    "Certifications.csv": "Name,Url,Authority,Started On,Finished On,License Number\n"
    "Adjuster License,,State of Ohio,Mar 2021,Mar 2027,1234567\n",
    "messages.csv": "FROM,CONTENT\nCy Marsh,A private message\n",
}


def export(folder, tables=TABLES, inside="", encoding="utf-8"):
    path = folder / "Basic_LinkedInDataExport.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in tables.items():
            archive.writestr(inside + name, text.encode(encoding))
    return path


@pytest.mark.parametrize(("inside", "encoding"), [("", "utf-8"), ("export/", "utf-8-sig")])
def test_the_profile_is_read_and_nothing_else(tmp_path, inside, encoding):
    resume = read_resume(export(tmp_path, inside=inside, encoding=encoding)).resume
    basics = resume.basics
    assert (basics.name, basics.email, basics.phone) == ("Zoë Vance", "zoe@example.com", "+1 614 555 0101")
    assert (basics.location.city, basics.url) == ("Columbus", "https://zoe.example.com")
    assert [(job.name, job.start_date, job.end_date, job.highlights) for job in resume.work] == [
        ("Harbor Mutual", "2020-01", "", ["Reviewed 40 claims a week", "Trained two clerks"]),
        ("Tern, Inc.", "2017", "2018-05", ["Routed 30 trucks.", "Kept the log."]),
    ]
    assert [(gap.position, gap.name) for gap in resume.career_breaks] == [("Career Break", "Caregiving")]
    assert (resume.education[0].study_type, resume.education[0].area) == ("Bachelor of Arts - BA", "")
    assert resume.skills[0].keywords == ["SQL", "Fraud Detection"]
    assert (resume.certificates[0].is_licence, resume.certificates[0].valid_until) == (True, "2027-03")
    assert not any(private in str(resume.as_json()) for private in ("Elm", "1990", "private"))


def test_the_export_is_not_kept_in_the_home(store, tmp_path):
    notes = import_resume(store, export(tmp_path)).notes
    assert store.home.original() is None and any("was not kept" in note for note in notes)


@pytest.mark.parametrize(
    ("tables", "says"),
    [
        ({"Connections.csv": "First Name\nCy\n"}, "Profile.csv"),
        (TABLES | {"Positions.csv": "Firm,Job\nAcme,Clerk\n"}, 'no column "Finished On"'),
        (TABLES | {"Skills.csv": "Name\n" + "SQL\n" * 400_000}, "over the limit"),
    ],
)
def test_what_cannot_be_read_is_refused_by_name(tmp_path, tables, says):
    with pytest.raises(BadInput, match=says):
        read_resume(export(tmp_path, tables))
