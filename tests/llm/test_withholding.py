import pytest

from appliedin.llm.masking import private


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Gender: Female | Driving licence", "Female"),
        ("Marital status: married, two children", "married"),
        ("Geburtsdatum: 03.05.1994", "1994"),
        ("Born on 3 May 1994 in Leeds", "1994"),
        ("Designer (they/them)", "them"),
        ("I'm a proud Latina engineer", "Latina"),
        ("I have ADHD and like short meetings", "ADHD"),
        ("I am a protected veteran.", "veteran"),
        ("I have a disability.", "disability"),
        ("Female founder with ten years in retail", "Female"),
        ("Queer, autistic developer", "autistic"),
    ],
)
def test_self_identification_is_withheld(text, secret):
    assert secret not in private(text, None)


@pytest.mark.parametrize(
    "text",
    [
        "Taught 12 autistic students",
        "Grew sales in the Hispanic market",
        "Fixed a race condition as a white-label vendor",
        "Disabled the legacy login",
        "Storage: S3, Glacier",
        "Cut the gender pay gap to 2%",
        "Worked as a manager",
    ],
)
def test_work_is_not_taken_for_identity(text):
    assert private(text, None) == text
