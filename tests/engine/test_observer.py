"""What the engine reports of a page after its button is pressed."""

import pytest

from tests.browser.reader.site import fill_all, form

ROW = "<p><label for={0}>{1}</label> <input id={0} name={0} value='{2}' {3}></p>"
ANSWERS = {"Full name": "Ada Lovelace", "Email": "ada@example.com", "Town": "Graz"}


def rows(filled=False, before=("", "", ""), marks=("", "", "")):
    return "".join(
        above + ROW.format(f"f{n}", label, value * filled, mark)
        for n, ((label, value), above, mark) in enumerate(zip(ANSWERS.items(), before, marks, strict=True))
    )


@pytest.fixture
def after(site, show, form_page):
    """The reading once the filled form has been answered with this page, or has run this script."""

    def submit(reply="", script=""):
        site.add("/send", reply)
        show(form(rows()))
        if script:
            form_page.page.evaluate(
                f"void (document.forms[0].onsubmit = (e) => {{ e.preventDefault(); {script} }})"
            )
        fill_all(form_page, ANSWERS)
        forward = form_page.read().forward
        form_page.mark()
        form_page.press(forward)
        if not script:
            form_page.page.wait_for_url("**/send")
        form_page.settle()
        return form_page.read()

    return submit


def test_each_list_of_errors_belongs_to_the_field_below_it(after):
    lists = ("", "<ul class=errorlist><li>Zły adres.</ul>", "<ul class=errorlist><li>Za krótko.</ul>")
    reading = after(form(rows(filled=True, before=lists)))
    assert [(fault.id, fault.message) for fault in reading.faults] == [
        ("email", "Zły adres."),
        ("town", "Za krótko."),
    ]
    assert (reading.observation.form, reading.observation.reloaded) == ("kept", True)


def test_a_summary_link_and_a_bare_mark_name_their_fields(after):
    summary = "<div role=alert><a href=#f0>Enter your legal name</a></div>"
    reading = after(summary + form(rows(filled=True, marks=("", "", "aria-invalid=true"))))
    assert [(fault.id, fault.message) for fault in reading.faults] == [
        ("full-name", "Enter your legal name"),
        ("town", ""),
    ]


def test_red_words_that_come_up_at_a_field_are_its_fault(after):
    reading = after(script="f1.insertAdjacentHTML('afterend', '<i style=color:#c00>無効です</i>')")
    assert [(fault.id, fault.message) for fault in reading.faults] == [("email", "無効です")]


def test_a_reset_and_a_toast_that_has_gone_are_both_reported(after):
    script = """const t = document.createElement('p'); t.role = 'status'; t.textContent = 'Kiitos';
        e.target.after(t); e.target.reset(); setTimeout(() => t.remove(), 10)"""
    seen = after(script=script).observation
    assert (seen.form, seen.alerts, seen.moved, seen.reloaded) == ("reset", ["Kiitos"], False, False)


@pytest.mark.parametrize(
    ("notice", "failures", "successes"),
    [
        ("<p style='background:#f8d7da'>Hiba</p>", ["Hiba"], []),
        ("<div class=form-success><p>Köszönjük</p></div>", [], ["Köszönjük"]),
        ("<h1 style='color:red'>Köszönjük</h1>", [], []),
    ],
)
def test_notices_are_sorted_by_their_looks(after, notice, failures, successes):
    reading = after(notice)
    assert (reading.failures, reading.successes, reading.observation.form) == (failures, successes, "gone")


def test_a_confirm_page_is_known_in_any_language(after):
    echo = "".join(f"<p>{value}<input type=hidden name=x value='{value}'></p>" for value in ANSWERS.values())
    reading = after(
        f"<form method=post>{echo}<button name=back>Vissza</button><button>Beküldés</button></form>"
    )
    assert (reading.observation.form, reading.state, reading.forward.text) == ("review", "form", "Beküldés")


def test_thanks_that_repeat_the_answers_are_no_confirm_page(after):
    reading = after(
        "<p>Thanks, Ada Lovelace of Graz. We will write to ada@example.com.</p><button>Print</button>"
    )
    assert (reading.observation.form, reading.forward) == ("gone", None)


def test_a_list_above_the_form_is_no_fault_of_the_first_field(after):
    summary = "<ul class='alert alert-danger'><li>Town is too short.<li>Email is taken.</ul>"
    reading = after(summary + form(rows(filled=True)))
    assert (reading.faults, reading.errors) == ([], ["Town is too short.", "Email is taken."])
