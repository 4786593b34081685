import hashlib

import pytest

from appliedin.browser.form_page import FillError
from appliedin.forms import Attachment
from tests.browser.react.build import bundle
from tests.browser.reader.site import PAGES, answered, by_label, fill_all, form, page, posted

OREGON = "Portland, Oregon, United States"


@pytest.fixture
def widgets(show):
    return show(page("widgets.html"))


@pytest.fixture
def react(site, show):
    site.add("/app.js", bundle(PAGES / "selects.jsx"))
    return show('<!doctype html><div id="root"></div><script src="/app.js"></script>')


@pytest.fixture
def attach(tmp_path):
    def with_file(field, name):
        (tmp_path / "stored").write_bytes(b"%PDF")
        file = Attachment(path=str(tmp_path / "stored"), sha256=hashlib.sha256(b"%PDF").hexdigest())
        return field.model_copy(update={"answer": name, "file": file})

    return with_file


def test_native_controls_take_their_answers(widgets, form_page, site):
    fill_all(
        form_page,
        {
            "Full name": "Zoë Łi",
            "Story": "One.\n\nTwo.",
            "Years": "7",
            "Level": "Senior",
            "Offices": ["Graz", "Lyon"],
            "Shift": "Night",
            "Languages": ["French", "Spanish"],
            "Send me news": "No",
            "Welding": "Expert",
            "Rigging": "Basic",
        },
    )
    assert {name: value for name, value in posted(form_page).items() if value} == {
        "name": "Zoë Łi",
        "story": "One.\n\nTwo.",
        "years": "7",
        "level": "Senior",
        "offices": "Lyon|Graz",
        "shift": "night",
        "languages": "fr|es",
        "weld": "2",
        "rig": "1",
    }
    assert site.posts == []


def test_no_answer_empties_what_the_page_prefilled(widgets, form_page):
    prefilled = {field.label: field.prefilled for field in widgets.fields if field.prefilled}
    assert prefilled == {
        "Level": "Junior",
        "Shift": "Day",
        "Languages": ["German"],
        "Send me news": "Yes",
        "Portfolio": "work.pdf",
    }
    fill_all(form_page, dict.fromkeys(prefilled))
    assert not any(posted(form_page).values())


def test_dates_are_written_the_way_each_widget_wants(widgets, form_page):
    day = "1991-03-09"
    labels = ["First day", "Last day", "Qualified in", "Birthday", "Licensed since"]
    fill_all(form_page, dict.fromkeys(labels, day))
    names = ["first", "last", "qualified", "b_day", "b_month", "b_year", "l_m", "l_y"]
    assert [posted(form_page)[name] for name in names] == [
        day,
        "09.03.1991",
        "03/1991",
        "9",
        "3",
        "1991",
        "03",
        "1991",
    ]
    assert [by_label(form_page.read())[label].prefilled for label in labels] == [
        day,
        day,
        day[:7],
        day,
        day[:7],
    ]


def test_scripted_widgets_take_their_answers(widgets, form_page):
    assert len(by_label(form_page.read_options())["Desk"].options) == 60
    fill_all(
        form_page,
        {
            "Pitch": "First line\nSecond line",
            "Open to remote work": "Yes",
            "Driving licence": "Truck",
            "Shirt size": "Large",
            "Desk": "Desk 47",
            "Current location": "Portland, OR",
            "Nickname": "Zo",
        },
    )
    assert [posted(form_page)[name] for name in ("size", "desk", "town")] == ["Large", "Desk 47", OREGON]
    assert form_page.page.locator("[aria-checked=true]").all_inner_texts() == ["", "Truck"]
    assert form_page.page.input_value("#i") == "Zo"


@pytest.mark.parametrize(
    ("label", "answer", "message"),
    [
        ("Full name", "x" * 21, "20 characters at most"),
        ("Level", "Principal", "It offers: Junior; Senior"),
        ("First day", "2027-03", "YYYY-MM-DD"),
        ("Birthday", "1970-03-09", "does not take the date"),
        ("Current location", "Portland", "Portland, Maine.*Portland, Oregon"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(widgets, form_page, label, answer, message):
    with pytest.raises(FillError, match=message):
        form_page.fill(*answered(widgets, {label: answer}))


def test_reading_back_notices_what_the_page_changed(widgets, form_page):
    fields = fill_all(form_page, {"Full name": "Ada Li", "Years": "15", "Story": None, "Level": "Senior"})
    form_page.page.evaluate(
        "f => { f = document.forms[0].elements; f.name.value = 'ADA LI'; f.years.value = '1.5';"
        " f.story.value = 'parsed'; f.level.closest('p').remove() }"
    )
    assert [how for _, how in form_page.differences(fields)] == [
        'the page holds "ADA LI", not "Ada Li"',
        'the page holds "1.5", not "15"',
        'the page holds "parsed", and should be empty',
        "the question is no longer on the page",
    ]


def test_an_old_file_of_the_same_name_is_replaced(widgets, form_page, attach):
    field = attach(by_label(widgets)["Portfolio"], "work.pdf")
    assert "not the one uploaded" in form_page.differences([field])[0][1]
    form_page.fill(field)
    assert form_page.differences([field]) == []
    assert form_page.page.locator("#files li").count() == 1


def test_a_review_page_that_names_the_file_does_not_ask_for_it(show, form_page, attach):
    reading = show(form("<p><label>Name <input></label></p><div><label>CV <input type=file></label></div>"))
    form_page.fill(attach(reading.fields[1], "cv.pdf"))
    form_page.page.evaluate("document.body.innerHTML = '<p>CV</p><p>cv.pdf</p><button>Submit</button>'")
    assert (form_page.read().state, form_page.read().fields) == ("form", [])


def test_a_file_that_changed_on_disk_is_not_uploaded(show, form_page, attach, tmp_path):
    field = attach(show(form("<label>CV <input type=file name=cv></label>")).fields[0], "cv.pdf")
    (tmp_path / "stored").write_bytes(b"other")
    with pytest.raises(FillError, match="has changed"):
        form_page.fill(field)
    assert posted(form_page) == {"cv": ""}


def test_react_select_lists_its_options_without_choosing(react, form_page):
    fields = by_label(form_page.read_options())
    assert {
        label: (field.kind, field.options) for label, field in fields.items() if field.kind != "text"
    } == {
        "Do you hold a permit?": ("select", ["Yes", "No", "Not yet"]),
        "Tools": ("multiselect", ["Go", "Rust", "SQL, advanced"]),
        "Team": ("select", ["Billing", "Search"]),
        "Country": ("select", ["Canada +1", "Spain +34"]),
        "Location (City)": ("typeahead", []),
        "Alma mater": ("typeahead", []),
        "Can you travel?": ("radio", ["Yes", "No"]),
        "Resume": ("file", []),
        "I agree to the terms": ("checkbox", ["Yes", "No"]),
    }
    assert form_page.page.evaluate("state") == {"team": "Billing"}


def test_react_state_holds_every_answer(react, form_page):
    answers = {
        "Full name": "Ada Li",
        "Do you hold a permit?": "Yes",
        "Tools": ["Rust", "SQL, advanced"],
        "Team": None,
        "Country": "Spain +34",
        "Location (City)": "Portland, OR",
        "Alma mater": "College 250",
        "Can you travel?": "No",
        "I agree to the terms": "Yes",
    }
    fill_all(form_page, answers)
    fill_all(form_page, {"Which permit?": "Green", "Tools": ["Rust", "Go"]})
    assert form_page.page.evaluate("state") == {
        "name": "Ada Li",
        "permit": "Yes",
        "kind": "Green",
        "tools": ["Rust", "Go"],
        "team": None,
        "dial": "Spain +34",
        "city": OREGON,
        "school": "College 250",
        "travel": "No",
        "agreed": True,
    }
    assert not form_page.page.evaluate("window.submitted")


def test_a_file_input_that_vanishes_is_still_a_question(react, form_page, attach):
    for name in ("first.pdf", "second.pdf"):
        field = attach(by_label(form_page.read())["Resume"], name)
        form_page.fill(field)
        assert form_page.differences([field]) == []
        assert form_page.page.evaluate("state.cv") == name
    assert [field.id for field in form_page.read().fields] == [field.id for field in react.fields]


def test_offline_a_typeahead_is_left_unproven(react, form_page):
    (field,) = answered(react, {"Location (City)": "Portland, OR"})
    form_page.fill(field, offline=True)
    assert len(form_page.differences([field])) == 1


def test_real_phone_mask_and_select2_plugins(site, show, form_page):
    site.add("/plugins.js", bundle(PAGES / "plugins.js"))
    inputs = {
        "Mobile": "name=mobile type=tel",
        "Office phone": "name=office type=tel",
        "Home phone": "name=home",
        "Pay": "name=pay",
        "Start": "name=start placeholder=MM/DD/YYYY",
    }
    rows = "".join(
        f"<div><label for={n}>{label}</label><input id={n} {rest}></div>"
        for n, (label, rest) in enumerate(inputs.items())
    )
    select = "<div><label>Team</label><select name=team><option></option><option>Ops</option></select></div>"
    reading = show(form(rows + select) + "<script src=/plugins.js></script>")
    assert list(by_label(reading)) == [*inputs, "Team"]
    number = "+1 503 555 0142"
    fill_all(
        form_page, dict(zip(by_label(reading), [number] * 3 + ["95000", "2027-02-01", "Ops"], strict=True))
    )
    assert form_page.page.evaluate("phones.map((phone) => phone.getNumber())") == ["+15035550142"] * 2
    sent = posted(form_page)
    assert [sent[name] for name in ("home", "pay", "start")] == ["(503) 555-0142", "95,000", "02/01/2027"]
    assert form_page.page.inner_text(".select2-selection__rendered") == "Ops"


ROWS = """
<h2>Work experience</h2><div id=work></div>
<button onclick="add('work', ['Company', 'Title'])">Add another</button>
<h2>Education</h2><div id=study></div>
<button type=button onclick="add('study', ['School', 'Degree'])">Add another</button>
<h2>More</h2><label>Title of your thesis <input></label>
<script>
  const field = (label) => `<div><label for=${label}>${label}</label><input id=${label}></div>`;
  const add = (id, labels) => document.getElementById(id).insertAdjacentHTML('beforeend',
    `<div>${labels.map(field).join('')}</div>`);
  add('work', ['Company', 'Title']);
</script>"""


def test_rows_are_added_and_numbered(show, form_page, site):
    show(form(ROWS))
    form_page.add_rows({"work": 2, "education": 1})
    assert [field.id for field in form_page.read().fields] == [
        "work-1-company",
        "work-1-title",
        "work-2-company",
        "work-2-title",
        "education-1-school",
        "education-1-degree",
        "title-of-your-thesis",
    ]
    assert site.posts == []


def test_an_emailed_code_is_typed_cell_by_cell(show, form_page):
    cells = "".join(
        f"<input name=c{n} maxlength=1 oninput='this.nextElementSibling?.focus()'>" for n in range(6)
    )
    reading = show(form(f"<label>Email <input></label><p>Enter the security code we emailed.</p>{cells}"))
    assert (reading.state, list(by_label(reading))) == ("code", ["Email"])
    with pytest.raises(FillError, match="6 characters, not 3"):
        form_page.enter_code("abc")
    form_page.enter_code("aB3 9xZ")
    assert "".join(posted(form_page).values()) == "aB39xZ"


REGIONS = """
<p><label>Country <select id=country><option>Peru</option><option>Chile</option></select></label>
<div><label for=region>Region</label><button type=button id=region aria-haspopup=listbox>Select</button>
<ul id=list role=listbox></ul></div>
<script>
  region.onclick = () => list.innerHTML = `<li role=option>North ${country.value}</li>`;
  region.onblur = () => list.replaceChildren();
</script>"""


def test_a_list_that_depends_on_a_choice_is_learnt_again(show, form_page):
    show(form(REGIONS))
    fill_all(form_page, {"Country": "Chile"})
    assert by_label(form_page.read_options())["Region"].options == ["North Chile"]
