import pytest

from appliedin.browser.protocol import MAX_FIELDS
from appliedin.errors import AppliedInError
from tests.browser.reader.site import by_label, form

BASICS = "<p><label>Full name <input name=n></label></p><p><label>Email <input type=email name=e></label></p>"


def brief(reading):
    return [f"{field.label}{' *' * field.required} ({field.kind})" for field in reading.fields]


LABELS = {
    "unbound": ("<div><label>Town *</label><div><input></div></div>", ["Town * (text)"]),
    "bare text": ("Town<br><input><br>Street*<br><input>", ["Town (text)", "Street * (text)"]),
    "table": (
        "<table><tr><td>Town <b>*</b><td><input><tr><td>Street<td><textarea></textarea></table>",
        ["Town * (text)", "Street (textarea)"],
    ),
    "placeholders under a heading": (
        "<h3>Your address</h3><input placeholder='Town *'><input placeholder=Street>",
        ["Town * (text)", "Street (text)"],
    ),
    "floating": ("<div><input placeholder=' '><label>Town</label></div>", ["Town (text)"]),
    "spoken": ("<input aria-label=Town aria-required=true>", ["Town * (text)"]),
    "help between": (
        "<div><div>Why us?</div><small>Two lines will do.</small><textarea></textarea></div>",
        ["Why us? (textarea)"],
    ),
    "help after the last": (
        "<p>Town</p><input><small>As on your ID.</small><p>Street</p><input>",
        ["Town (text)", "Street (text)"],
    ),
    "star drawn by CSS": (
        "<style>.r::after{content:' *'}</style><label class=r for=t>Town</label><input id=t>",
        ["Town * (text)"],
    ),
    "mark in words": (
        "<p><label>Ville (obligatoire) <input></label><p><label>Ort <i>Pflichtfeld</i><input></label>"
        "<p><label>Ciudad <i>(opcional)</i><input></label>",
        ["Ville * (text)", "Ort * (text)", "Ciudad (text)"],
    ),
    "required in a sentence": (
        "<label>Is a visa <b>required</b> for you? <input></label>",
        ["Is a visa required for you? (text)"],
    ),
    "loose radios": (
        "<p>Can you drive?*</p><input type=radio name=d> Yes <input type=radio name=d> No"
        "<p>Can you sail?</p><input type=radio name=s> Yes <input type=radio name=s> No",
        ["Can you drive? * (radio)", "Can you sail? (radio)"],
    ),
    "boxes with their own names": (
        "<div><p>Which days?</p><label><input type=checkbox name=a>Monday</label>"
        "<label><input type=checkbox name=b>Friday</label></div>",
        ["Which days? (checkboxes)"],
    ),
    "two consents under one legend": (
        "<fieldset><legend>Consent</legend>"
        "<label><input type=checkbox name=a required>I accept the privacy notice"
        "</label><label><input type=checkbox name=b>Keep me in mind for other jobs</label></fieldset>",
        ["I accept the privacy notice * (checkbox)", "Keep me in mind for other jobs (checkbox)"],
    ),
    "a box that answers a caption": (
        "<fieldset><legend>Privacy notice *</legend><label><input type=checkbox>Accept</label></fieldset>",
        ["Privacy notice * (checkbox)"],
    ),
    "other, with a text box": (
        "<fieldset><legend>Source</legend><div><label><input type=radio name=s>Friend</label></div>"
        "<div><label><input type=radio name=s>Other</label><input name=o></div></fieldset>",
        ["Source (radio)", "Other (text)"],
    ),
    "hidden file input": (
        "<div><span>Lebenslauf *</span><label>Datei hochladen<input type=file hidden></label></div>",
        ["Lebenslauf * (file)"],
    ),
    "decoy uploader": (
        "<div><h3>Autofill from resume</h3><input type=file></div>"
        "<div><label>Resume <input type=file></label></div>",
        ["Resume (file)"],
    ),
    "honeypots": (
        "<div style='position:absolute;left:-9999px'><label>Website <input name=w></label></div>"
        "<label>Fax <input style='opacity:0;height:0;width:0'></label><input name=url hidden>"
        "<p><label>If you are human, leave this field blank <input></label>",
        [],
    ),
    "not yet revealed": ("<div hidden><label>Visa type <input required></label><input type=file></div>", []),
    "a paragraph inside the legend": (
        "<fieldset><legend>Can you move?<sup>*</sup><span>Required</span><p>We help with costs.</p></legend>"
        "<label><input type=radio name=m>Yes</label><label><input type=radio name=m>No</label></fieldset>",
        ["Can you move? * (radio)"],
    ),
    "a menu in place of a select": (
        "<fieldset><legend>Trades</legend><input required>"
        "<button id=b aria-multiselectable=true>Select</button>"
        "<div role=menu aria-labelledby=b hidden><button role=menuitem aria-pressed=false>Smith</button>"
        "</div></fieldset>",
        ["Trades * (multiselect)"],
    ),
    "an unrendered template": ("<h3>{{ ask.title }}</h3><input name='q{{ n }}'>", []),
    "a prefix and a number under one label": (
        "<div><label>Phone *</label><select name=c><option>Peru +51</option></select><input type=tel></div>",
        ["Phone country code (select)", "Phone * (phone)"],
    ),
    "two inputs under one label": (
        "<div><label>Pay</label><input type=number><select><option>EUR</option></select></div>",
        ["Pay (number)", "Pay (select)"],
    ),
    "a select drawn again": (
        "<div><label>Team</label><select hidden><option>Ops</select><div class=fancy-select>Ops</div></div>",
        ["Team (select)"],
    ),
    "slots": (
        "<x-q><template shadowrootmode=open>"
        "<label for=i><slot></slot></label><input id=i required></template>Town</x-q>",
        ["Town * (text)"],
    ),
}


@pytest.mark.parametrize("case", LABELS)
def test_labels_kinds_and_required_marks(show, case):
    html, expected = LABELS[case]
    assert brief(show(form(BASICS + html)))[2:] == expected


def test_options_limits_help_and_sections(show):
    fields = by_label(
        show(
            form(
                "<h2>Reference 1</h2>"
                "<div><label for=a>Name</label><input id=a maxlength=30 aria-describedby=h>"
                "<p id=h>As on their card.</p></div><label>Age <input type=number min=18 max=99></label>"
                "<label>Land <select><option>Bitte wählen</option><option>Peru</option></select></label>"
            )
        )
    )
    name, age, land = fields.values()
    assert (name.section, name.help, name.max_length) == ("Reference 1", "As on their card.", 30)
    assert (age.minimum, age.maximum, land.options, land.prefilled) == ("18", "99", ["Peru"], None)


def test_the_application_is_told_from_the_forms_round_it(show):
    reading = show(
        "<header><button>Submit application</button><form><input type=search name=q></form></header>"
        "<form><label>Keywords <input></label><button>Search jobs</button></form>"
        f"<main><div>{BASICS}</div><button>Save for later</button><button>Envoyer</button></main>"
        "<form><h3>Job alerts</h3><label>Your email <input></label><button>Subscribe</button></form>"
    )
    assert list(by_label(reading)) == ["Full name", "Email"]
    assert (reading.forward.text, reading.forward.role) == ("Envoyer", "submit")


def test_a_talent_pool_loses_to_a_shorter_application(show):
    pool = form(f"<p>Join our talent pool.</p>{BASICS}<label>Phone <input></label>", "Sign up")
    assert list(by_label(show(pool + form("<label>Notice period <input></label>", "Next")))) == [
        "Notice period"
    ]


STATES = {
    "filled": ("<header><a href=/x>Apply</a></header><h1>This position has been filled.</h1>", "closed"),
    "german": ("<p>Diese Stelle ist leider nicht mehr verfügbar.</p>", "closed"),
    "french": ("<p>Cette offre n’est plus disponible.</p>", "closed"),
    "spanish": ("<p>Esta oferta ya no está disponible.</p>", "closed"),
    "closed over a talent pool": (
        "<p>This job is no longer available.</p>"
        + form("<h2>Join our talent community</h2>" + BASICS, "Join"),
        "closed",
    ),
    "open until filled": ("<h3>Open until the position is filled.</h3>" + form(BASICS), "form"),
    "a condition of the job": ("<p>This role is not available remotely.</p>", "none"),
    "a broken advert": ("<p>Welder</p><iframe srcdoc='Page not found'></iframe><a href=#a>Apply</a>", "none"),
    "no autofill wanted": (form(BASICS.replace("name=n", "autocomplete=one-time-code")), "form"),
    "password": (
        form("<label>Email <input></label><label>Password <input type=password></label>", "Go"),
        "login",
    ),
    "email first": ("<h1>Sign in</h1>" + form("<label>Email <input></label>", "Next"), "login"),
    "told to sign in": ("<p>Please sign in to apply.</p>", "login"),
    "sign-in beside the form": (
        "<aside><form><input aria-label=User><input type=password></form></aside>" + form(BASICS),
        "form",
    ),
    "challenge": ("<h1>Verify you are human</h1>", "captcha"),
    "code": (form("<p>We sent you an email.</p><label>Verification code <input></label>", "Verify"), "code"),
    "postal code": (form(BASICS + "<label>Postal code <input></label>"), "form"),
    "review": ("<h1>Review your application</h1><p>Ada Li</p><button>Submit</button>", "form"),
    "thanks": ("<h1>Thank you for applying</h1><button>Continue</button>", "none"),
}


@pytest.mark.parametrize("case", STATES)
def test_what_kind_of_page_it_is(show, case):
    html, state = STATES[case]
    assert show(html).state == state


def test_only_a_visible_unsolved_challenge_counts(show, form_page):
    frame = "<iframe title=reCAPTCHA src='/recaptcha/api2/anchor?size={}' width=300 height=78></iframe>"
    assert not show(form(BASICS + frame.format("invisible"))).captcha
    assert show(
        form(BASICS + frame.format("normal") + "<textarea name=g-recaptcha-response hidden></textarea>")
    ).captcha
    form_page.page.evaluate("document.querySelector('textarea').value = 'token'")
    assert not form_page.read().captcha


def test_errors_are_the_sites_own_words(show, form_page):
    html = "<div><label>Town <input required></label><p class=field-error hidden>Unknown town</p></div>"
    reading = show(form(BASICS + html))
    assert reading.errors == []
    form_page.press(reading.forward)
    form_page.page.evaluate("document.querySelector('.field-error').hidden = false")
    assert form_page.read().errors == ["Town: Unknown town Please fill out this field."]


def test_a_second_label_may_carry_the_error(show):
    html = "<div><label for=t>Town</label><input id=t><label class=error for=t>Too short.</label></div>"
    reading = show(form(BASICS + html))
    assert (reading.fields[2].label, reading.errors) == ("Town", ["Town: Too short."])


def test_busy_while_a_parser_works(show, form_page):
    assert show(form(BASICS + "<span id=s>Parsing your resume...</span><script></script>")).busy
    form_page.page.evaluate("s.style.opacity = 0")
    assert not form_page.read().busy


def test_a_follow_up_keeps_its_id_when_another_appears(show):
    def ids(first):
        why = "<p><label>If yes, explain <input></label>"
        html = f"<p><label>Convicted? <input></label>{why * first}<p><label>Related? <input></label>{why}"
        return [field.id for field in show(form(html + "<p><label>氏名 <input></label>")).fields]

    few, more = ids(False), ids(True)
    assert few[-2:] == more[-2:]
    assert len(set(more)) == 5
    assert all(name.replace("-", "").isalnum() and name.isascii() for name in more)


def test_too_many_questions_are_refused(show):
    with pytest.raises(AppliedInError, match=f"limit is {MAX_FIELDS}"):
        show(form("".join(f"<p><label>Q{n} <input></label>" for n in range(MAX_FIELDS + 1))))
