"""Widgets that are known by what they do, and controls that cannot be worked at all."""

from pathlib import Path

import pytest

from appliedin.browser.reading import FillError
from appliedin.forms import UnreadControl
from tests.browser.reader.site import Site, answered, by_label, fill_all, form, posted

PROMPTS = (Path(__file__).with_name("pages") / "prompt.html").read_text("utf-8")
NAME = "<p><label>Full name <input name=name></label></p><p><label>Email <input name=email></label></p>"


def test_a_tree_offers_its_leaves_and_a_prompt_is_searched_with_enter(show, form_page):
    show(PROMPTS)
    fields = by_label(form_page.read_options())
    assert fields["How did you hear about us?"].options == ["Referral", "Monster", "Rust jobs"]
    assert (fields["School"].kind, form_page.page.evaluate("state")) == ("typeahead", {})
    fill_all(form_page, {"How did you hear about us?": "Rust jobs", "School": "Rice University"})
    assert form_page.page.evaluate("state") == {"source": "Rust jobs", "school": "Rice University"}


def test_a_result_that_a_prompt_takes_unasked_is_undone(show, form_page):
    with pytest.raises(FillError, match="no single suggestion"):
        form_page.fill(*answered(show(PROMPTS), {"School": "Yale"}))
    assert form_page.page.evaluate("state") == {}


@pytest.mark.parametrize(
    ("boxes", "number", "sent"),
    [
        (
            "(<input name=a maxlength=3>) <input name=b maxlength=3>-<input name=c maxlength=4>",
            "+1 503 555 0142",
            "503 555 0142",
        ),
        (
            "<input name=tel1 size=4> - <input name=tel2 size=4> - <input name=tel3 size=4>",
            "+81 90 1234 5678",
            "090 1234 5678",
        ),
    ],
)
def test_a_phone_number_in_three_boxes_is_one_question(show, form_page, boxes, number, sent):
    assert list(by_label(show(form(f"{NAME}<p><label>Phone</label> {boxes}</p>")))) == [
        "Full name",
        "Email",
        "Phone",
    ]
    fill_all(form_page, {"Phone": number})
    assert " ".join(posted(form_page).values()).strip() == sent


def test_plain_cards_and_a_slider_are_questions(show, form_page):
    cards = "".join(f"<div style='cursor:pointer'>{text}</div>" for text in ("Remote", "Hybrid"))
    show(
        form(
            f"""{NAME}<div><p>Where would you work?</p><div id=cards>{cards}</div>
            <input type=hidden name=where></div><div><span id=l>Days</span>
            <div role=slider tabindex=0 aria-labelledby=l aria-valuenow=1 aria-valuemax=5
              onkeydown="this.ariaValueNow -= event.key == 'ArrowLeft' ? 1 : -1">o</div></div>
            <script>cards.onclick = ({{target}}) => {{
              for (const card of cards.children) card.className = card == target ? 'x1f' : '';
              document.forms[0].where.value = target.textContent }}</script>"""
        )
    )
    fill_all(form_page, {"Where would you work?": "Hybrid", "Days": "4"})
    assert (posted(form_page)["where"], form_page.page.get_attribute("[role=slider]", "aria-valuenow")) == (
        "Hybrid",
        "4",
    )


def test_what_cannot_be_worked_is_named_with_what_it_would_send(show, form_page):
    show(
        form(
            f"""{NAME}<input type=hidden name=token value=abc>
            <div><label>Signature *</label><canvas></canvas></div>
            <div><label>Shift</label><div tabindex=0>dial</div>
            <input type=hidden name=shift value=Nights></div>
            <div hidden><label>Right to work <select name=rights><option>Yes<option>No</select></label></div>
            <script>0</script>"""
        )
    )
    reading = form_page.read_options()
    assert list(by_label(reading)) == ["Full name", "Email"]
    assert reading.unread == [
        UnreadControl(label="Shift", value="Nights"),
        UnreadControl(label="Signature", required=True),
        UnreadControl(label="Right to work", value="Yes"),
    ]


def test_a_field_carries_its_controls_signals_and_its_heading(show):
    contact = "<p><b>Emergency contact</b><p><label>Phone <input type=tel name=ice autocomplete=tel></label>"
    field = by_label(show(form(NAME + contact)))["Phone"]
    assert (field.section, field.input_type, field.name, field.autocomplete) == (
        "Emergency contact",
        "tel",
        "ice",
        "tel",
    )


@pytest.mark.parametrize("label", ["氏名<span>必須</span>", "<em>必須</em>氏名", "氏名【必須】", "氏名※"])
def test_required_marks_in_japanese(show, label):
    field = show(form(f"<p><label for=n>{label}</label><input id=n></p>{NAME}")).fields[0]
    assert (field.label, field.required) == ("氏名", True)


def test_real_keys_and_clicks_reach_a_shadow_root_in_a_strict_foreign_frame(site, form_page):
    site.add(
        "/widget.js",
        """const root = document.querySelector('x-form').attachShadow({mode: 'open'});
        root.innerHTML = `<p><label>Full name <input></label></p><p><label>Email <input></label></p>
          <p><label>Phone <input id=keyed></label></p>
          <p><span id=l>Relocate</span> <button role=switch aria-checked=false aria-labelledby=l>o</button>
          <button>Submit application</button>`;
        const [toggle, keyed] = ['[role=switch]', '#keyed'].map((one) => root.querySelector(one));
        toggle.onclick = (event) => (toggle.ariaChecked = event.isTrusted);
        let keys = '';
        keyed.onkeydown = (event) => event.isTrusted && event.key.length == 1 && (keys += event.key);
        keyed.oninput = () => (keyed.value = keys);""",
    )
    policy = """<meta http-equiv=Content-Security-Policy content="default-src 'none'; script-src 'self'">"""
    inner = site.add("/inner", f"{policy}<x-form></x-form><script src=/widget.js></script>")
    with Site() as outer:
        form_page.open(outer.add("/job", f"<h1>Job</h1><iframe width=600 height=400 src={inner}></iframe>"))
        outer.shutdown()
    fill_all(form_page, {"Phone": "5550142", "Relocate": "Yes"})
    frame = form_page.page.frames[1]
    assert (frame.input_value("#keyed"), frame.get_attribute("[role=switch]", "aria-checked")) == (
        "5550142",
        "true",
    )


@pytest.mark.parametrize(
    ("html", "address"),
    [
        ("To apply, <a href='mailto:jobs@example.com?subject=Hi'>email us</a>.", "jobs@example.com"),
        ("Bewerbungen bitte an jobs@example.de.", "jobs@example.de"),
        ("If you need an accommodation to apply, write to help@example.com.", ""),
        ("Press: press@example.com", ""),
    ],
)
def test_an_address_to_apply_to_is_reported(show, html, address):
    assert show(f"<h1>Welder</h1><p>{html}</p>").email == address


@pytest.mark.parametrize(
    "link", ["<a href=/job/apply>Jelentkezem</a>", "<a class=btn href=/begin>Start now</a>"]
)
def test_a_link_is_followed_for_its_address_or_as_a_start_button(site, show, link):
    for path in ("/job/apply", "/begin"):
        site.add(path, form(NAME))
    assert list(by_label(show(f"<h1>Welder</h1><p>{link}</p>"))) == ["Full name", "Email"]
