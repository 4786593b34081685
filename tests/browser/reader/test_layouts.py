"""Labels and required marks that only a table, the drawing of the page or a form's own convention gives."""

import pytest

from tests.browser.reader.site import form
from tests.browser.reader.test_reading import BASICS, brief

BOX, TICK = "<td><input>", "<td><input type=checkbox name={}>"
RADIOS = "<td><input type=radio name={0}><td><input type=radio name={0}>"
DOT = "data:image/gif;base64,R0lGODlhAQABAAAAACw="

LABELS = {
    "column headings": (
        f"<table><tr><th>Course *<th>Year<tr>{BOX * 2}<tr>{BOX * 2}</table>",
        ["Course, row 1 *", "Year, row 1", "Course, row 2", "Year, row 2"],
    ),
    "numbered rows under a title": (
        f"<table><tr><th colspan=3>Training<tr><td>#<td>Course<td>Place<tr><td>1.{BOX * 2}<tr><td>2.{BOX * 2}"
        "</table>",
        ["Course, row 1", "Place, row 1", "Course, row 2", "Place, row 2"],
    ),
    "row and column headings": (
        f"<table><tr><td><th>From<th>Until<tr><th>Monday{BOX * 2}<tr><th>Friday{BOX * 2}</table>",
        ["Monday: From", "Monday: Until", "Friday: From", "Friday: Until"],
    ),
    "rows of labels in a table": (
        f"<table><tr><td>Street<td>Town *<tr>{BOX * 2}<tr><td>County<td>Postcode<tr>{BOX * 2}</table>",
        ["Street", "Town *", "County", "Postcode"],
    ),
    "a table that only puts labels beside inputs": (
        f"<table><tr><th>Home<th><th>Work<th><tr><td>Street{BOX}<td>Firm{BOX}</table>",
        ["Street", "Firm"],
    ),
    "captions in the row below": (
        f"<table><tr>{BOX * 2}<tr><td>Street<td>Town *<tr>{BOX * 2}<tr><td>County<td>Postcode</table>",
        ["Street", "Town *", "County", "Postcode"],
    ),
    "a table drawn with plain elements": (
        "<style>.r{display:flex}.r>*{width:200px}</style><div class=r><p>Course</p><p>Year</p></div>"
        + "<div class=r><p><input></p><p><input></p></div>" * 2,
        ["Course, row 1", "Year, row 1", "Course, row 2", "Year, row 2"],
    ),
    "unbound labels over and under": (
        "<div><label>Address *</label><div><span><input><label>Street</label></span>"
        "<span><input><label>Line 2</label></span><span><input><label>Town</label></span></div></div>",
        ["Street *", "Line 2", "Town *"],
    ),
    "one label round several controls": (
        "<p><label>School <input> Years <input></label>"
        "<p><label>Can you drive? <input type=radio name=d> Yes <input type=radio name=d> No</label>",
        ["School", "Years", "Can you drive?"],
    ),
    "a spoken name left over from a template": (
        "<div><p>Can you drive?</p><div role=group aria-label='Basic example'>"
        "<label><input type=radio name=d>Yes</label><label><input type=radio name=d>No</label></div></div>",
        ["Can you drive?"],
    ),
    "a row of labels": (
        "<style>.r{display:flex}.r>*{width:200px}</style><div class=r><b>Street</b><b>Town *</b></div>"
        "<div class=r><input><input></div>",
        ["Street", "Town *"],
    ),
    "a column of labels": (
        "<style>.c{float:left}.c>*{display:block;height:30px;box-sizing:border-box}</style>"
        "<div class=c><div>Street</div><div>Town *</div></div><div class=c><input><input></div>",
        ["Street", "Town *"],
    ),
    "captions under the lines": (
        "<h3>Address</h3><input><br>Street *<br><input><br>Town<br>",
        ["Street *", "Town"],
    ),
    "labels after the inputs": (
        "<h3>Address</h3><input> <label>Street</label><br><input> <label>Town *</label><br>",
        ["Street", "Town *"],
    ),
    "a star after the input": (
        "Street <input> *<br>Town <input><br>* County <input>",
        ["Street *", "Town", "County *"],
    ),
    "a label over two that have their own": (
        "<div><label for=a>Address *</label><div><input id=a><label for=a>Street</label></div>"
        "<div><input id=b><label for=b>Town</label></div></div>",
        ["Street *", "Town *"],
    ),
    "a label over two placeholders": (
        "<div><label for=a>Referee *</label><input id=a placeholder=First><input placeholder=Last></div>",
        ["First *", "Last *"],
    ),
    "a copied label": (
        "<div><label for=a>Street</label><input id=a></div><div><label for=a>Town</label><br><input></div>",
        ["Street", "Town"],
    ),
    "a copied label and id": (
        "<div><label for=a>Street</label><input id=a></div><div><label for=a>Town</label><input id=a></div>",
        ["Street", "Town"],
    ),
    "a label for the wrong input": (
        "<div><label for=b>Street</label><input id=a></div><div><label for=c>Town</label><input id=b></div>",
        ["Street", "Town"],
    ),
    "a question as the first option": (
        "<select><option>Which shop? *<option>North<option>South</select>",
        ["Which shop? *"],
    ),
    "a label as the input's value": (
        "<input name=f1 value='Town *' onfocus=\"if (value == defaultValue) value = ''\">",
        ["Town *"],
    ),
    "a picture that says required": (
        f"<p><label>Town <img src='{DOT}' alt=required><input></label><p><label>Street <input></label>",
        ["Town *", "Street"],
    ),
    "a validator's rule": (
        "<p><label>Town <input data-val-required='Needed'></label>"
        "<p><label>Street <input data-rule-required=true></label>"
        "<p><label>County <input class='validate[required]'></label>"
        "<p><label>Land <input data-validation='required length'></label>"
        "<p><label>Fax <input data-parsley-required=false></label>",
        ["Town *", "Street *", "County *", "Land *", "Fax"],
    ),
    "a star drawn on an unbound label's row": (
        "<style>.m>div:first-child::after{content:'*'}</style>"
        "<div class=m><div><span>Town</span></div><div><input></div></div>",
        ["Town *"],
    ),
    "a star in the middle": (
        "<p><label>Town* (as on your ID) <input></label>",
        ["Town (as on your ID) *"],
    ),
    "a generic spoken name": (
        "<div><p>Town</p><input aria-label='text-12'></div>"
        "<div><p>Street</p><input title='Please fill in'></div>",
        ["Town", "Street"],
    ),
    "an explanation between heading and input": (
        "<h4>Why us? *</h4><p>Tell us a little.</p><p>Two lines will do.</p><textarea></textarea>",
        ["Why us? *"],
    ),
}


def labels(reading):
    return [field.label + " *" * field.required for field in reading.fields]


@pytest.mark.parametrize("case", LABELS)
def test_labels(show, case):
    html, expected = LABELS[case]
    assert labels(show(form(BASICS + html)))[2:] == expected


GRIDS = {
    "radios": (
        f"<table><tr><th colspan=4>Licences<tr><th colspan=2><th>Yes<th>No"
        f"<tr><td>A.<td>Car{RADIOS.format('a')}"
        f"<tr><td>B.<td>Van *{RADIOS.format('b')}</table>",
        [("Car (radio)", ["Yes", "No"]), ("Van * (radio)", ["Yes", "No"])],
    ),
    "boxes that share one name": (
        f"<fieldset><legend>Shifts</legend><table><tr><th><th>Early<th>Late"
        f"<tr><th>Monday{TICK.format('s') * 2}"
        f"<tr><th>Friday{TICK.format('s') * 2}</table></fieldset>",
        [("Monday (checkboxes)", ["Early", "Late"]), ("Friday (checkboxes)", ["Early", "Late"])],
    ),
    "boxes with a name each": (
        f"<table><tr><th><th>Early<th>Late<tr><th>Monday{TICK.format('a')}{TICK.format('b')}</table>",
        [("Monday (checkboxes)", ["Early", "Late"])],
    ),
}


@pytest.mark.parametrize("case", GRIDS)
def test_a_grid_of_choices_asks_by_row(show, case):
    html, expected = GRIDS[case]
    reading = show(form(BASICS + html))
    assert list(zip(brief(reading), (field.options for field in reading.fields), strict=True))[2:] == expected


def rows(*captions):
    return "".join(f"<p><label for=f{n}>{text}</label><input id=f{n}></p>" for n, text in enumerate(captions))


CONVENTIONS = {
    "one sentence": (
        "<p>All fields are required.</p>" + rows("Name", "Email", "Fax (optional)", "If yes, where?"),
        [True, True, False, False],
    ),
    "a sentence about stars": (
        "<p>All fields marked * are required.</p>" + rows("Name *", "Email", "Fax"),
        [True, False, False],
    ),
    "only the optional are marked": (rows("Name", "Email", "Fax <i>(optional)</i>"), [True, True, False]),
    "a picture": (rows(f"Name <img src='{DOT}'>", f"Email <img src='{DOT}'>", "Fax"), [True, True, False]),
    "bold, explained": (
        "<p>Bold questions are required.</p>" + rows("<b>Name</b>", "<b>Email</b>", "Fax"),
        [True, True, False],
    ),
    "bold, unexplained": (rows("<b>Name</b>", "<b>Email</b>", "Fax"), [False, False, False]),
}


@pytest.mark.parametrize("case", CONVENTIONS)
def test_a_form_may_say_once_what_is_required(show, case):
    html, expected = CONVENTIONS[case]
    assert [field.required for field in show(form(html)).fields] == expected


SEVERAL_BOXES = {
    "a phone with its shape under each box": (
        "<fieldset><legend>Phone *</legend><label><input maxlength=3> (###)</label>"
        "<label><input maxlength=3> ###</label><label><input maxlength=4> ####</label></fieldset>",
        ["Phone * (phone)"],
    ),
    "a phone in narrow boxes with no limit": (
        "<p>Phone * (<input name=a size=3>) <input name=b size=3> - <input name=c size=4></p>",
        ["Phone * (phone)"],
    ),
    "two captions for two boxes": (
        "<p><label for=z>Postcode / Town *</label><input id=z size=5> <input></p>",
        ["Postcode * (text)", "Town * (text)"],
    ),
    "a date with its parts named under it": (
        "<div><label>Start date *</label><span><input maxlength=2><br>MM</span>"
        "<span><input maxlength=2><br>DD</span><span><input maxlength=4><br>YYYY</span></div>",
        ["Start date * (date)"],
    ),
}


@pytest.mark.parametrize("case", SEVERAL_BOXES)
def test_a_question_in_several_boxes(show, case):
    html, expected = SEVERAL_BOXES[case]
    assert brief(show(form(BASICS + html)))[2:] == expected


def test_the_application_is_told_from_a_longer_form_for_customers(show):
    reading = show(
        f"<form>{rows('Name', 'Email', 'Phone', 'Subject', 'Message')}<button>Send</button></form>"
        f"<h2>Work with us</h2><form>{rows('Name', 'Email', 'About you')}<button>Send</button></form>"
    )
    assert labels(reading) == ["Name", "Email", "About you"]
