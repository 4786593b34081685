"""Questions whose parts, wording or choices nothing in the markup ties together."""

import calendar

import pytest

from tests.browser.reader.site import by_label, fill_all, form, posted

NAME = "<p><label>Full name <input name=name></label></p><p><label>Email <input name=email></label></p>"
SCRIPT = "<script>0</script>"


def select(name, texts):
    return f"<select name={name}>{''.join(f'<option>{text}' for text in texts)}</select>"


def labels(reading):
    return list(by_label(reading))[2:]


MONTHS, DAYS = select("a", calendar.month_abbr[1:]), select("b", range(1, 32))
YEARS = select("c", range(2032, 2028, -1))
BOXES = " / ".join(f"<input name={name} size=4>" for name in "abc")


@pytest.mark.parametrize(
    ("boxes", "sent"), [(MONTHS + DAYS + YEARS, "Feb 3 2031"), (f"{BOXES} (dd/mm/yyyy)", "03 02 2031")]
)
def test_a_date_in_nameless_parts_is_one_question(show, form_page, boxes, sent):
    assert labels(show(form(f"{NAME}<p>Start date {boxes}</p>"))) == ["Start date"]
    fill_all(form_page, {"Start date": "2031-02-03"})
    assert " ".join(posted(form_page).values()).strip() == sent


def test_a_month_and_a_year_with_words_between_are_two_questions(show):
    reading = show(form(f"{NAME}<p>Best time for a visit {MONTHS}<p>Class of {YEARS}"))
    assert labels(reading) == ["Best time for a visit", "Class of"]


def test_an_area_code_and_its_number_are_one_question(show, form_page):
    boxes = """<p><label for=a>Area code</label> <input type=tel id=a name=a>
        <label for=b>Phone number</label> <input type=tel id=b name=b>
        <p><label>Extension <input type=tel name=c></label>"""
    fields = show(form(NAME + boxes)).fields[2:]
    assert [(one.label, one.kind) for one in fields] == [("Phone number", "phone"), ("Extension", "text")]
    fill_all(form_page, {"Phone number": "+1 503 555 0142"})
    assert " ".join(posted(form_page).values()).strip() == "503 5550142"


@pytest.mark.parametrize(
    "choices",
    [
        "<td>Yes <input type=radio name=r value=1> No <input type=radio name=r value=0>",
        "<td>Yes <input type=radio name=r value=y> No <input type=radio name=r value=n> (be honest)",
        "<td><input type=radio name=r value=1> Yes <input type=radio name=r value=0> No",
    ],
)
def test_an_options_words_may_stand_on_either_side(show, form_page, choices):
    show(form(f"{NAME}<table><tr><td>Can you drive?{choices}</table>"))
    fill_all(form_page, {"Can you drive?": "No"})
    assert posted(form_page)["r"] in ("0", "n")


@pytest.mark.parametrize(
    "uploader",
    [
        "<label><input type=file hidden><span>Pick something</span></label>",
        "<div>Put it here<input type=file style='position:absolute;opacity:0'></div>",
        "<div>Drop it here or <a href=#>browse</a></div>",
    ],
)
def test_the_words_on_an_uploaders_face_are_not_its_label(show, uploader):
    reading = show(form(f"{NAME}<div><label>Work sample</label><div>{uploader}</div></div>{SCRIPT}"))
    assert [(one.label, one.kind) for one in reading.fields[2:]] == [("Work sample", "file")]


def test_a_label_may_float_over_its_input_or_hide_it(show):
    floating = """<div style="position:relative"><input name=x placeholder=" ">
        <span style="position:absolute;top:0">Town</span></div>
        <label for=y>Postcode <input id=y style="opacity:0"></label>"""
    assert labels(show(form(NAME + floating))) == ["Town", "Postcode"]


def test_rows_that_only_line_breaks_part(show):
    rows = """<b>About you</b><br>Town: <input name=a> (or village)<br>Can you drive? <input name=b><br>
        May you work in<br>Canada? <input name=c>"""
    assert labels(show(form(NAME + rows))) == ["Town:", "Can you drive?", "May you work in Canada?"]


def test_a_box_that_keeps_its_value_in_a_hidden_input_is_not_taken_for_unticked(show, form_page):
    box = "<div role=checkbox aria-checked=true>I agree<input type=hidden name=terms value=on></div>"
    show(form(NAME + box))
    assert [one.passed_over for one in form_page.entries()] == [[], []]


def test_a_label_that_announces_its_answer_stays_the_same_question(show, form_page):
    unseen = "position:absolute;width:1px;height:1px;overflow:hidden"
    box = f"""<p><label for=t>Town<span id=said style="{unseen}"></span></label>
        <input id=t oninput="said.textContent = ' is filled in'">"""
    show(form(NAME + box))
    fill_all(form_page, {"Town": "Leeds"})


def test_a_list_box_that_picks_on_blur_is_read_without_a_choice(show, form_page):
    folding = """<style>[aria-expanded=false] [role=option] { display: none }</style>
    <div><label>Shift</label><div id=list role=listbox aria-expanded=false tabindex=0>
    <div id=shown role=alert aria-live=polite>Select</div>
    <div role=option>Days</div><div role=option>Nights</div>
    </div></div><script>
    const shut = (text) => { if (text) shown.textContent = text; list.ariaExpanded = false };
    list.onclick = ({target}) =>
      target.role == 'option' ? shut(target.textContent) : list.ariaExpanded = true;
    list.onkeydown = ({key}) => key == 'Escape' && shut();
    list.onblur = () => list.ariaExpanded == 'true' && shut('Days')</script>"""
    show(form(NAME + folding))
    field = form_page.read_options().fields[2]
    assert (field.options, field.prefilled) == (["Days", "Nights"], None)
    fill_all(form_page, {"Shift": "Nights"})
    assert form_page.page.inner_text("#shown") == "Nights"


def test_sections_are_unfolded_even_where_one_shuts_another(show, form_page):
    sections = "".join(
        f"""<h3><button type=button aria-expanded=false aria-controls={name} onclick="
        for (const one of document.querySelectorAll('section')) one.hidden = one.id != '{name}'">
        About</button></h3>
        <section id={name} hidden><label>{name} <input name={name}></label></section>"""
        for name in ("Town", "Pets")
    )
    show(form(NAME + sections + SCRIPT))
    fill_all(form_page, {"Town": "Leeds", "Pets": "Two"})
    assert (posted(form_page)["Town"], posted(form_page)["Pets"]) == ("Leeds", "Two")


@pytest.mark.parametrize(
    ("link", "is_followed"),
    [
        ("Interested? <a href=/next>Fill out this form</a>.", True),
        ("<a href=/forms/7>Tell us about yourself</a>", True),
        ("Need an accommodation? Use <a href=/next>this form</a>.", False),
        ("<a href=/forms/7.pdf>Printable form</a>", False),
    ],
)
def test_a_link_is_followed_if_it_names_a_form_to_fill_in(site, show, link, is_followed):
    for path in ("/next", "/forms/7", "/forms/7.pdf"):
        site.add(path, form(NAME))
    assert bool(show(f"<h1>Welder</h1><p>{link}</p>").fields) == is_followed
