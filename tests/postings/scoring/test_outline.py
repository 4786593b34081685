import pytest

from appliedin.postings.posting import Posting
from appliedin.postings.scoring.outline import outline


def kinds(text):
    return {each.text: each.kind for each in outline(Posting(title="Baker", description=text)).statements}


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("# Pastry Chef\n\nBake bread.", "Pastry Chef"),
        ("Job Description\nSr. Baker\nBake bread.", "Sr. Baker"),
        ("Company: Crumb\nJob title: Baker", "Baker"),
        ("Puesto: Panadero", "Panadero"),
        ("We " + "really " * 20 + "need bread", ""),
    ],
)
def test_a_text_file_gives_its_own_title(text, title):
    assert outline(Posting(description=text)).title == title


def test_lists_without_bullets_keep_their_section():
    text = "Qualifications\nExperience with sourdough\nFrench preferred\nPreferred Qualifications\nCake icing"
    assert kinds(text) == {
        "Experience with sourdough": "must",
        "French preferred": "nice",
        "Cake icing": "nice",
    }


def test_headings_in_other_languages():
    text = "Funciones\n- Amasar\nRequisitos\n- Hornos\nSe valorará\n- Bollería\nDein Profil\n- Brezeln"
    assert kinds(text) == {"Amasar": "duty", "Hornos": "must", "Bollería": "nice", "Brezeln": "must"}


def test_prose_is_searched_for_what_it_asks():
    found = kinds("Our ovens are old. You need a hygiene certificate. Experience with rye is a plus.")
    assert list(found.values()) == ["", "must", "nice"]


def test_who_should_not_apply_is_no_requirement():
    found = kinds("Requirements\n- Ovens\nThis is not a good fit if:\n- You hate mornings")
    assert [text for text, kind in found.items() if kind == "must"] == ["Ovens"]


def test_the_employers_talk_is_no_requirement():
    lines = ["Ovens", "We need sourdough", "We believe in bread", "Apply now with a photo", "Bonus de 50 €"]
    found = kinds("Requirements\n- " + "\n- ".join(lines))
    assert [text for text, kind in found.items() if kind == "must"] == lines[:2]


def test_a_brief_outline_keeps_every_requirement():
    duties = "".join(f"- Knead the dough of batch {number}\n" for number in range(200))
    posting = Posting(title="Baker", description=f"Duties\n{duties}Requirements\n- Ovens\n- Rye")
    statements = outline(posting, briefly=True).statements
    assert [each.text for each in statements if each.kind == "must"] == ["Ovens", "Rye"]
    assert sum(len(each.text) for each in statements) < 1100
