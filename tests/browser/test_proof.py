"""Verdicts on what a site may do after a press, without a browser."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliedin.browser.network.exchange import Exchange
from appliedin.browser.network.roles import Role
from appliedin.browser.network.traffic import Reply, Request
from appliedin.browser.reading import Control, FieldFault, Observation, PageReading
from appliedin.browser.sending.evidence import SubmitEvidence
from appliedin.browser.sending.proof import judge
from appliedin.browser.sending.verdict import FULLY
from appliedin.forms import Field

URL = "https://jobs.example/7"
FOOTER = "Thank you for applying to Juniper"
ASHBY = "https://jobs.example/api/non-user-graphql?op=ApiSubmitSingleApplicationFormAction"


def form(*lines, labels=("Name", "Email"), button="submit", errors=(), required=True, **more):
    fields = [Field(id=label, label=label, required=required) for label in labels]
    text = "\n".join([*labels, *lines, *errors, FOOTER])
    forward = Control(ref="1", text="Go", role=button)
    return PageReading(
        url=URL, state="form", fields=fields, forward=forward, text=text, errors=errors, **more
    )


def page(*lines, state="none", url=URL, **more):
    return PageReading(url=url, state=state, text="\n".join([*lines, FOOTER]), **more)


def sent(status=200, body="", kind="XHR", role=Role.SUBMIT, url=URL + "/apply", answers=3):
    reply = (
        Reply(status, {}, (body if isinstance(body, str) else json.dumps(body)).encode()) if status else None
    )
    return Exchange(Request("POST", url, kind), role, answers, answers >= 3, reply, done=True)


def verdict(after, *exchanges, button="submit", **more):
    found = judge(SubmitEvidence(form(button=button), after, list(exchanges), **more))
    return f"{found.kind} {found.wall or ''}".strip()


@pytest.mark.parametrize(
    "words",
    [
        "Thanks, Zoë! We've got your application.",
        "Your application for Backend Engineer has been submitted.",
        "Application received. If you don't hear from us, check your spam folder.",
        "You're all set!",
        "Vielen Dank für Ihre Bewerbung!",
        "Votre candidature a bien été envoyée.",
        "Hemos recibido tu solicitud.",
        "Sua candidatura foi recebida",
        "Bedankt voor je sollicitatie",
        "Kiitos hakemuksestasi!",
        "ご応募ありがとうございます。",
    ],
)
def test_a_confirmation_counts_only_with_a_reply_to_the_submit(words):
    assert verdict(page(words), sent()) == "applied"
    assert verdict(page(words)) == "uncertain"
    assert verdict(page(words), sent(role=Role.UNKNOWN, url=URL + "/e", answers=0)) == "uncertain"
    assert verdict(page(words), sent(role=Role.UNKNOWN, url=URL + "/track")) == "uncertain"
    assert verdict(page(words), sent(None)) == "uncertain"
    assert verdict(page(words), sent(502)) == "uncertain"
    assert verdict(page(words), sent(body={"errors": [{"message": "Database is down"}]})) == "uncertain"


@pytest.mark.parametrize(
    "words",
    [
        "Your application is being submitted…",
        "Your application will be sent to the team once you confirm.",
        "Thank you for applying. Please verify your email to complete your application.",
        "Thanks for applying! Click the link we emailed you, or your application will not reach us.",
        "Thank you! You must take a test before your application is submitted.",
        "Your application is 80% complete",
        "Thank you for your patience. Something went wrong.",
        "Meet the team",
    ],
)
def test_other_words_prove_nothing(words):
    assert verdict(page(words), sent(303, kind="Document")) == "uncertain"


CASES = {
    "thanks that were there before": (form(), sent(), "uncertain"),
    "a yes in the reply, and no change": (form(), sent(201, {"ok": True}), "uncertain"),
    "unknown words after a 201": (page("Diolch o galon"), sent(201), "applied"),
    "unknown words at a thanks address": (page("Diolch", url=URL + "/confirmation"), sent(303), "applied"),
    "a blank page after a 201": (page(), sent(201), "uncertain"),
    "thanks above an emptied form": (form(errors=["Application sent!"]), sent(), "applied"),
    "an emptied form that complains": (form(errors=["Name is required"]), sent(body={"id": 4}), "uncertain"),
    "an alert that we cannot read": (form(errors=["Diolch o galon"]), sent(kind="Document"), "uncertain"),
    "a form sent back": (form(errors=["Email is invalid"]), sent(kind="Document"), "blocked"),
    "errors inside a 200": (form(), sent(body={"data": {"a": {"errors": ["Email is invalid"]}}}), "blocked"),
    "a flag inside a 200": (form(), sent(body={"success": False, "message": "CV missing"}), "blocked"),
    "no errors inside a 200": (page("Thanks!"), sent(body={"errors": [], "error": None}), "applied"),
    "a vague error inside a 200": (form(errors=["Oops"]), sent(body={"error": "Internal"}), "uncertain"),
    "a 422": (form(errors=["Osoite ei kelpaa"]), sent(422), "blocked"),
    "a silent 400": (form(), sent(400), "uncertain"),
    "a time-out": (page("Request Timeout"), sent(408), "uncertain"),
    "a 500 with a form's words": (form(errors=["Email is invalid"]), sent(500), "uncertain"),
    "advice about mail": (page("Diolch", "Our email may be flagged as spam"), sent(303), "uncertain"),
    "a firewall": (page("Access denied"), sent(403), "blocked refused"),
    "spam": (form(errors=["We flagged this as spam"]), sent(), "blocked refused"),
    "a failed CAPTCHA": (form(), sent(400, {"error": "reCAPTCHA check failed"}), "blocked captcha"),
    "a lapsed session": (page("Your session has expired", state="login"), sent(302), "blocked login"),
    "a sign-in page that may follow a filing": (
        page("Create an account", state="login"),
        sent(302),
        "uncertain",
    ),
    "a code": (page("Enter the code", state="code"), sent(428), "blocked code"),
    "closed meanwhile": (page("Job closed", state="closed"), sent(410), "closed"),
    "a missing thanks page": (page("Page not found", state="closed"), sent(303), "uncertain"),
    "a job alert after Submit": (form(labels=["Keywords", "Town"]), sent(303), "uncertain"),
    "a further page after Submit": (form("Step 2 of 2", labels=["Why"]), sent(), "further"),
    "a survey after the thanks": (
        form("Application sent", labels=["Age"], required=False),
        sent(),
        "applied",
    ),
    "thanks on a form sent back": (
        form("That address is not accepted.", "Thanks for applying!"),
        sent(kind="Document"),
        "blocked",
    ),
    "thanks below a breakdown": (page("Something went wrong", "Thanks for applying!"), sent(), "uncertain"),
    "a box over the form": (form("You're all set"), sent(), "applied"),
    "bare thanks over the form": (form("Thanks!"), sent(), "uncertain"),
    "a polite no": (page("Thank you for your interest", "Sadly we cannot accept it."), sent(), "uncertain"),
    "a no inside a 200": (page("Thanks!"), sent(body={"accepted": False}), "uncertain"),
    "a failure in plain text": (page("Thanks for applying!"), sent(body="error: no mail"), "uncertain"),
    "thanks on a closed posting": (page("Thanks for applying!", state="closed"), sent(), "uncertain"),
    "a preview": (form("Preview", "Thank you, Zoë.", labels=[]), sent(kind="Document"), "further"),
    "thanks above a last button": (form("Thanks, Zoë.", labels=[]), sent(kind="Document"), "uncertain"),
    "no word for application": (page("Ihre Unterlagen sind eingegangen."), sent(303), "applied"),
    "Ashby's bare 200": (page("Thanks!"), sent(url=ASHBY, body={"data": {}}), "uncertain"),
    "Ashby's yes": (page("Thanks!"), sent(url=ASHBY, body={"__typename": "FormSubmitSuccess"}), "applied"),
}


@pytest.mark.parametrize("case", CASES)
def test_after_submit(case):
    after, exchange, expected = CASES[case]
    assert verdict(after, exchange) == expected


def test_continue_may_turn_the_page_or_be_the_submit():
    assert verdict(form(labels=["Why"]), sent(), button="next") == "further"
    assert verdict(form(labels=["Why"]), button="next") == "further"
    assert verdict(page("We received your application"), sent(), button="next") == "applied"
    assert verdict(form("Application received", labels=["Why"]), sent(), button="next") == "uncertain"
    assert verdict(page("Please wait"), sent(body={"ok": True}), button="next") == "uncertain"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Voluntary survey", "uncertain"),
        ("We will be in touch.", "uncertain"),
        ("Application received. One more question.", "applied"),
        ("Thanks for applying! Please take our survey.", "applied"),
        ("Thanks for applying!", "uncertain"),
        ("Step 2 of 2: diversity survey", "further"),
        ("Self-identification", "further"),
    ],
)
def test_a_survey_after_continue_is_no_further_page(words, expected):
    assert verdict(form(words, labels=["Age"], required=False), sent(), button="next") == expected


@pytest.mark.parametrize(("kind", "expected"), [("XHR", "applied"), ("Document", "uncertain")])
def test_bare_thanks_count_when_a_script_has_emptied_the_form(kind, expected):
    before = form()
    before.fields[0].prefilled = "Zoë"
    assert judge(SubmitEvidence(before, form("Thanks!"), [sent(kind=kind)])).kind == expected


def test_the_last_request_stands_for_the_application_and_not_a_save_before_it():
    save, submit = sent(url=URL + "/applications/4"), sent(500, url=URL + "/applications/4/submit")
    assert verdict(page("Application received"), save, submit) == "uncertain"


def test_a_page_that_says_it_is_working_gets_all_the_time():
    assert judge(SubmitEvidence(form(), form("Working…"), [sent(202)])).stands == FULLY


def test_with_no_request_nothing_was_filed():
    assert verdict(form(errors=["Email is required"])) == "blocked"
    assert verdict(form(), dialogs=["Please enter a phone number"]) == "blocked"
    assert verdict(form()) == "blocked"
    assert verdict(form(), used_socket=True) == "uncertain"
    assert verdict(form(), sent(None, role=Role.UNKNOWN, url=URL + "/x", answers=0)) == "uncertain"


def test_a_bare_request_may_file_a_saved_draft():
    bare = sent(role=Role.UNKNOWN, url=URL + "/go", answers=0)
    assert verdict(page("Application received"), bare, saved_answers=True) == "applied"


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["errors", "error", "ok", "status", "message", "data"]), inner, max_size=3
        )
    ),
    max_leaves=8,
)


@given(JSON, st.sampled_from([200, 201, 303, 400, 422, 500]))
def test_no_reply_alone_is_proof(body, status):
    assert verdict(form(), sent(status, body)) != "applied"


@pytest.mark.parametrize(
    "words",
    [
        "Thanks! Unfortunately we can't reply to everyone.",
        "Thank you! Unfortunately only shortlisted candidates will be contacted.",
        "Thank you! Background checks are required before an offer.",
        "Thanks! If you have any problem, email us.",
        "You're all done. Spotted an error in your application?",
        "Thank you for taking the time to complete your application.",
        "Application received. We have sent you an email to confirm your application.",
        "Application received. Use the link in our email to confirm your interview.",
        "Application sent. If your application is not considered for this role, we keep it on file.",
        "Vielen Dank! Leider können wir nicht jede Bewerbung beantworten.",
    ],
)
def test_small_print_takes_nothing_back(words):
    assert verdict(page(words), sent(303, kind="Document")) == "applied"


@pytest.mark.parametrize(
    "words",
    [
        "Thanks! We have sent you an email to confirm your application.",
        "Application received. We sent an email to confirm your application.\nClick the button in it.",
        "Thanks! If your application is unsigned it will not be considered.",
        "Thanks! Something went wrong. If you have any problem, email us.",
        "Merci de compléter votre candidature.",
        "Thanks for your patience. Please check the fields; there was an error.",
    ],
)
def test_small_print_hides_no_condition(words):
    assert verdict(page(words), sent(303, kind="Document")) == "uncertain"


@pytest.mark.parametrize(
    "after",
    [
        form("There was a problem with your submission."),
        form("That number doesn't look right."),
        form("Merci de saisir un numéro à 10 chiffres."),
        form("Bitte geben Sie eine Vorwahl an."),
        form(errors=["Email: Osoite ei kelpaa"]),
        page("The number does not appear to be valid.", "Please go back and fix it."),
    ],
)
def test_a_correction_in_everyday_words_is_a_refusal(after):
    assert verdict(after, sent(kind="Document")) == "blocked"
    assert verdict(after, sent(500, kind="Document")) == "uncertain"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Your message has been sent.", "applied"),
        ("We will be in touch. No further action is required.", "applied"),
        ("We will be in touch. A passport is required.", "uncertain"),
        ("Thanks! We need a week to read it.", "uncertain"),
    ],
)
def test_thanks_above_a_fresh_form_invite_no_second_try(words, expected):
    assert verdict(form(errors=[words]), sent(kind="Document")) == expected


@pytest.mark.parametrize(
    "words",
    [
        "Your application could not be submitted.",
        "Ihre Bewerbung wurde nicht gesendet.",
        "No se ha podido: solicitud no enviada",
        "Obrigado pelo seu interesse, mas a sua candidatura não foi enviada.",
        "Grazie! La tua candidatura non è stata inviata.",
        "Dziękujemy. Zgłoszenie nie zostało wysłane.",
        "Teşekkürler. Başvurunuz gönderilemedi.",
        "ご応募ありがとうございます。送信できませんでした。",
    ],
)
def test_a_page_that_says_it_was_not_sent_is_a_refusal(words):
    assert verdict(page(words), sent(kind="Document")) == "blocked"


@pytest.mark.parametrize(
    "words",
    [
        "Thank you for your interest in Juniper. We went with another candidate last week.",
        "Thanks for applying, but we only hire through our partner.",
        "Tack för din ansökan, men vi kan bara ta emot den via e-post.",
        "Merci de votre candidature. Nous ne pouvons pas la traiter.",
        "Спасибо за отклик, но файл слишком тяжёлый.",
        "We received your application, but the upload was cut off.",
    ],
)
def test_thanks_alone_prove_nothing(words):
    assert verdict(page(words), sent(kind="Document")) == "uncertain"


def typed(reading):
    reading.fields[0].prefilled, reading.fields[1].name = "Zoë", "your-email"
    return reading


WELSH = "Mae rhywbeth yma yn Gymraeg"
FAULT = [FieldFault(id="Email", label="Email", message=WELSH)]
REVIEW = Observation(form="review")
POST = sent(kind="Document")
CF7 = {
    "status": "validation_failed",
    "message": WELSH,
    "invalid_fields": [{"field": "your-email", "message": "Zły"}],
}
STRUCTURE = {
    "a marked field on a form sent back": (typed(form(WELSH, faults=FAULT)), [POST], "blocked"),
    "thanks above a marked field": (typed(form("Thanks for applying!", faults=FAULT)), [POST], "blocked"),
    "red words over our answers": (typed(form(WELSH, failures=[WELSH])), [POST], "blocked"),
    "red words over an empty form": (form(WELSH, failures=[WELSH]), [POST], "uncertain"),
    "red thanks over our answers": (typed(form("Kiitos!", failures=["Kiitos!"])), [POST], "uncertain"),
    "a status that refuses": (typed(form(WELSH)), [sent(body=CF7)], "blocked"),
    "a flat no": (typed(form(WELSH)), [sent(body={"ok": False})], "blocked"),
    "a no for a broken mailer": (typed(form(WELSH)), [sent(body={"status": "mail_failed"})], "uncertain"),
    "a status that says spam": (typed(form(WELSH)), [sent(body={"status": "spam"})], "blocked refused"),
    "a yes and an emptied form": (form(WELSH), [sent(body={"status": "mail_sent"})], "applied"),
    "marks that emptying set off": (form(WELSH, faults=FAULT), [sent()], "uncertain"),
    "green words for the form": (page(WELSH, successes=[WELSH]), [POST], "applied"),
    "red words for the form": (page(WELSH, failures=[WELSH]), [sent(201)], "uncertain"),
    "thanks at an error address": (page("Thanks!", url=URL + "?error=1"), [sent(303)], "uncertain"),
    "a reply that says draft": (page("Thanks!"), [sent(201, {"status": "draft"})], "uncertain"),
    "a filled role": (
        page("Thank you for applying, but this role was filled."),
        [sent(body={"ok": False})],
        "closed",
    ),
    "an expired page": (page("419", "Page Expired", state="closed"), [sent(419, kind="Document")], "blocked"),
    "a missing address": (page("Page not found", state="closed"), [sent(404, kind="Document")], "blocked"),
    "a retry that went through": (page("Application sent"), [sent(419), sent()], "applied"),
    "a failed insert, then a mail": (
        page("Application sent"),
        [sent(400), sent(url=URL + "/send")],
        "uncertain",
    ),
    "an insert, then a failed mail": (
        form(errors=[WELSH]),
        [sent(201), sent(400, url=URL + "/send")],
        "uncertain",
    ),
    "only a check": (page("Application sent"), [sent(body={"valid": True})], "uncertain"),
    "marks on our answers after a script's redirect": (typed(form(faults=FAULT)), [sent(302)], "blocked"),
    "a ticket for work that is under way": (page("Processing…"), [sent(202, {"id": 7})], "uncertain"),
    "a reply that wants a check": (page("Thanks!"), [sent(201, {"requiresVerification": True})], "uncertain"),
    "thanks at an address that verifies": (
        page("Thanks!", url=URL + "/check-email"),
        [sent(303)],
        "uncertain",
    ),
    "a link to click, in Finnish": (
        page("Kiitos hakemuksestasi!", "Vahvista se sähköpostin linkistä."),
        [sent(303)],
        "uncertain",
    ),
    "a no at a thanks address": (
        page("Hakemusta ei käsitellä", url=URL + "/kiitos"),
        [sent(303)],
        "uncertain",
    ),
    "a rejection's thanks at a thanks address": (
        page(
            "Thank you for your interest in Juniper.",
            "The team has chosen to hire from within this year.",
            url=URL + "/thanks",
        ),
        [sent(303)],
        "uncertain",
    ),
    "a confirm page": (form(WELSH, labels=[], observation=REVIEW), [POST], "further"),
    "a receipt with a button": (
        form("We will be in touch", labels=[], observation=REVIEW),
        [POST],
        "uncertain",
    ),
}


@pytest.mark.parametrize("case", STRUCTURE)
def test_structure_speaks_in_any_language(case):
    after, exchanges, expected = STRUCTURE[case]
    found = judge(SubmitEvidence(typed(form()), after, exchanges))
    assert f"{found.kind} {found.wall or ''}".strip() == expected


def test_a_reply_names_its_faulty_fields_where_the_page_does_not():
    found = judge(SubmitEvidence(typed(form()), typed(form(WELSH)), [sent(body=CF7)]))
    assert (found.faults, "Email: Zły" in found.detail) == ({"Email": "Zły"}, True)


def test_thanks_do_not_count_when_a_rival_request_was_held_back():
    assert verdict(page("Application sent"), sent(), held_back=[sent(None, url=URL + "/send")]) == "uncertain"
    assert verdict(page("Application sent"), sent(), held_back=[sent(None)]) == "applied"


def test_a_reply_whose_body_cannot_be_seen_needs_no_success_mark():
    unseen = sent(url=ASHBY)
    unseen.reply.body_seen = False
    assert verdict(page("Application sent"), unseen) == "applied"
    assert verdict(page(WELSH), unseen) == "uncertain"
    refused = typed(form(errors=["Missing entry for required field: Email"]))
    assert judge(SubmitEvidence(typed(form()), refused, [unseen])).kind == "blocked"


@pytest.mark.parametrize(
    "words",
    [
        "Message sent!",
        "New record created successfully",
        "Thank you for applying.\nNo phone calls, please.",
        "Thank you for applying!\nName: Zoë\nNeeds sponsorship: No",
        "Thank you for your interest in Juniper. If your qualifications match our needs, we will call.",
        "Notice: Undefined index: error in /www/apply.php on line 9\nThank you for applying!",
        "Warning: Invalid argument supplied for foreach() in /www/apply.php on line 3\nThanks!",
        "Le formulaire a été soumis avec succès.",
        "Formulář byl úspěšně odeslán.",
        "En kısa sürede sizinle iletişime geçeceğiz.",
    ],
)
def test_the_stock_words_of_a_contact_form_confirm(words):
    assert verdict(page(words), POST) == "applied"
    assert verdict(page(words), sent(500, kind="Document")) == "uncertain"


@pytest.mark.parametrize(
    "words",
    [
        "Thank you for subscribing!",
        "Thanks for your patience. We are down for maintenance.",
        "Thanks! This form needs activation.",
        "Thanks! Please create an account to submit your application.",
        "Thank you. Now email your resume to jobs@juniper.example.",
        "Thank you! Your progress has been saved.",
        "Thank you. The application period has ended.",
        "Sorry, your file was not uploaded.\nYour application has been received.",
        "Warning: mail(): Failed to connect to mailserver in /www/apply.php on line 4\nApplication sent.",
        "Warning: move_uploaded_file(cv/a.pdf): No such directory in /a.php on line 7\nApplication sent.",
        "Formulář nebyl úspěšně odeslán.",
        "Das Formular wurde nicht erfolgreich abgeschickt.",
    ],
)
def test_thanks_beside_an_unfinished_step_prove_nothing(words):
    assert verdict(page(words), sent(303, kind="Document")) != "applied"
    assert verdict(page(words), POST) != "applied"


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Message could not be sent. Mailer Error: SMTP connect() failed.", "uncertain"),
        ("<p>Invalid file type.</p>", "uncertain"),
        ({"message": "Something went wrong"}, "uncertain"),
        ({"success": "false"}, "uncertain"),
        ({"ok": 0}, "uncertain"),
        ({"status": False}, "uncertain"),
        ({"code": 500}, "uncertain"),
        ({"code": 200, "saved": 0}, "applied"),
        ("<b>Fatal error</b>: Uncaught PDOException in <b>/a.php</b> on line <b>3</b>", "uncertain"),
        ("<b>Notice</b>: Undefined index: error in <b>/a.php</b> on line <b>3</b><br>1", "applied"),
        ('<p>Thanks!</p><p style="display:none">Something went wrong</p>', "applied"),
        ({"ok": True, "message": "Saved with 0 errors"}, "applied"),
    ],
)
def test_a_reply_that_the_page_ignores_is_read(reply, expected):
    assert verdict(page("Application sent"), sent(body=reply)) == expected
    thanked_by_frame = page("Application sent", observation=Observation(form="gone"))
    assert verdict(thanked_by_frame, sent(body=reply, kind="Document")) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Invalid email format", "blocked"),
        ("Sorry, only PDF and DOC files are allowed.", "blocked"),
        ("Thank you for your interest. You have already applied for this position.", "blocked"),
        ("Your file is too large.\nThank you for applying.", "uncertain"),
        ("A passport is required. We will ask for it.", "uncertain"),
        ("Fatal error: Failed opening required 'footer.php' in /a.php on line 40", "uncertain"),
    ],
)
def test_a_reply_that_is_only_a_complaint_is_a_refusal(words, expected):
    assert verdict(page(words), POST) == expected
    assert verdict(page(words, url=URL + "/error"), sent(303, kind="Document")) == expected
    assert verdict(page(words), sent(303, kind="Document")) == "uncertain"


@pytest.mark.parametrize(
    ("words", "address", "expected"),
    [
        ("Thank you for applying!", "/home", "applied"),
        ("One moment…", "/home", "uncertain"),
        ("Your application could not be sent.", "/done", "blocked"),
    ],
)
def test_a_reply_that_sends_the_browser_on_at_once_is_read(words, address, expected):
    reply = f'<meta http-equiv="refresh" content="0;url={address}"><p>{words}</p>'
    landing = page("Bookkeeping for ports", url=URL + address, observation=Observation(reloaded=True))
    assert verdict(landing, sent(body=reply, kind="Document")) == expected
