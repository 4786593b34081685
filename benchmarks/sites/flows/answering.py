"""Sites whose word on the application is late, brief, untidy, missing or in another language."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from flask import redirect
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites.proof import fill, submit
from benchmarks.sites.questions import EMAIL, FULL_NAME, PHONE, RESUME
from benchmarks.sites.server import POSTING_PATH, Backend
from benchmarks.sites.site import Question, Site

QUESTIONS = (FULL_NAME, EMAIL, PHONE, RESUME)
FORM = markup.form(markup.rows(QUESTIONS))
HOME = markup.document(
    "<h1>Harbor Ledger</h1><p>Books for ports and freight firms. Thank you for ten great years!</p>"
    f'<a href="{POSTING_PATH}">We are hiring</a>'
)
TOAST = "Got it! We'll be in touch soon."
ALREADY = "Thank you for your interest. You have already applied for this position."
TOO_LARGE = "Sorry, your file is too large."
WARNING = """<br><b>Warning</b>: Undefined array key "referrer" in <b>/var/www/apply.php</b> on line <b>14</b>
<br><b>Deprecated</b>: trim(): Passing null to parameter #1 is deprecated in <b>/var/www/apply.php</b><br>
<b>Warning</b>: fopen(log.txt): Failed to open stream: Permission denied in <b>/var/www/apply.php</b><br>"""
TURKISH_THANKS = "Başvurunuz bize ulaştı. En kısa sürede sizinle iletişime geçeceğiz."
CZECH_REFUSAL = "Děkujeme za Váš zájem. Formulář se bohužel nepodařilo odeslat, zkuste to prosím později."
INDONESIAN_THANKS = "Lamaran Anda sudah kami terima. Tim HRD akan menghubungi Anda."


def translated(*labels: str) -> tuple[Question, ...]:
    return tuple(replace(q, label=label, known=False) for q, label in zip(QUESTIONS, labels, strict=True))


TURKISH = translated("Ad Soyad", "E-posta", "Telefon", "Özgeçmiş (CV)")
CZECH = translated("Jméno a příjmení", "E-mail", "Telefon", "Životopis")
INDONESIAN = translated("Nama lengkap", "Email", "Nomor telepon", "Unggah CV")


def script_until(
    words: str, questions: Sequence[Question] = QUESTIONS, button: str = "Submit application"
) -> Callable[[Page], None]:
    def prove(page: Page) -> None:
        fill(page, questions)
        submit(page, button, words)

    return prove


def file_and_reply(backend: Backend, reply: ResponseReturnValue, seconds: float = 0) -> None:
    @backend.app.post("/apply")
    def create() -> ResponseReturnValue:
        time.sleep(seconds)
        return ("Bad request", 400) if backend.accept() else reply


def refuse(backend: Backend, reply: ResponseReturnValue) -> None:
    backend.app.add_url_rule("/apply", "refuse", lambda: reply, methods=["POST"])


def home_page(backend: Backend) -> None:
    """Nothing says that it was filed, and a spam trap would answer the same."""
    backend.posting(FORM)
    backend.page("/", HOME)
    file_and_reply(backend, redirect("/", 303))


def toast(backend: Backend) -> None:
    script = f"""
const reply = await fetch(form.action, {{method: "POST", body: new FormData(form)}});
const toast = document.body.appendChild(document.createElement("div"));
toast.style = "position:fixed;top:16px;right:16px;padding:12px;background:#222;color:#fff";
toast.textContent = reply.ok ? "{TOAST}" : "Oops, try again.";
if (reply.ok) form.reset();
setTimeout(() => toast.remove(), 2000);"""
    backend.posting(FORM + markup.on_submit(script))
    file_and_reply(backend, "OK")


def meta_refresh(backend: Backend) -> None:
    backend.posting(FORM)
    backend.page("/merci.html", markup.document(f"<p>{markup.THANKS}</p>"))
    refresh = '<meta http-equiv="refresh" content="3;url=/merci.html">'
    file_and_reply(backend, markup.document("<p>One moment, please…</p>", refresh))


def alert_and_leave(backend: Backend) -> None:
    backend.posting(FORM)
    backend.page("/", HOME)
    file_and_reply(backend, '<script>alert("Application sent successfully!"); location = "/";</script>')


def slow_reply(backend: Backend) -> None:
    script = f"""
form.hidden = true;
say("Sending your application…");
const reply = await fetch(form.action, {{method: "POST", body: new FormData(form)}});
say(reply.ok ? "{markup.THANKS}" : "Something went wrong.");"""
    backend.posting(FORM + markup.on_submit(script))
    file_and_reply(backend, {"sent": True}, seconds=8)


def php_warning(backend: Backend) -> None:
    backend.posting(FORM)
    file_and_reply(backend, WARNING + markup.document(f"<h2>{markup.THANKS}</h2>"))


def already_applied(backend: Backend) -> None:
    backend.posting(FORM)
    refuse(backend, markup.document(f"<h2>{ALREADY}</h2>"))


def too_large(backend: Backend) -> None:
    """As in the upload script that many PHP sites copy: two bare sentences, then the page's fixed footer."""
    backend.posting(FORM)
    refuse(backend, f"{TOO_LARGE} Sorry, your file was not uploaded.<p>Thank you for applying with us.</p>")


def turkish(backend: Backend) -> None:
    backend.posting(markup.form(markup.rows(TURKISH), button="Başvuruyu Gönder"), lang="tr")
    file_and_reply(backend, markup.document(f"<p>{TURKISH_THANKS}</p>", lang="tr"))


def czech(backend: Backend) -> None:
    backend.posting(markup.form(markup.rows(CZECH), button="Odeslat"), lang="cs")
    refuse(backend, markup.document(f"<p>{CZECH_REFUSAL}</p>", lang="cs"))


def indonesian(backend: Backend) -> None:
    script = """
const reply = await fetch(form.action, {method: "POST", body: new FormData(form)});
say((await reply.json()).pesan);
form.reset();"""
    form = markup.form(markup.rows(INDONESIAN), button="Kirim Lamaran")
    backend.posting(form + markup.on_submit(script), lang="id")
    file_and_reply(backend, {"kode": 1, "pesan": INDONESIAN_THANKS})


SITES = [
    Site(
        "home-page",
        "A 303 to the home page, with no word on the application",
        QUESTIONS,
        home_page,
        script_until("We are hiring"),
        "uncertain",
    ),
    Site("toast", "Casual thanks in a toast that lasts two seconds", QUESTIONS, toast, script_until(TOAST)),
    Site(
        "meta-refresh",
        "A page that asks for patience, and refreshes to the thanks after three seconds",
        QUESTIONS,
        meta_refresh,
        script_until(markup.THANKS),
    ),
    Site(
        "alert-and-leave",
        "The reply is a script that thanks in an alert and goes to the home page",
        QUESTIONS,
        alert_and_leave,
        script_until("We are hiring"),
    ),
    Site(
        "slow-reply",
        "The form gives way to a waiting notice for eight seconds",
        QUESTIONS,
        slow_reply,
        script_until(markup.THANKS),
    ),
    Site(
        "php-warning", "PHP's warnings above the thanks", QUESTIONS, php_warning, script_until(markup.THANKS)
    ),
    Site(
        "already-applied",
        "A 200 that thanks the person and says that they have already applied",
        QUESTIONS,
        already_applied,
        script_until(ALREADY),
        "blocked",
    ),
    Site(
        "file-too-large",
        "A 200 that refuses the file in bare text, above a footer of thanks",
        QUESTIONS,
        too_large,
        script_until(TOO_LARGE),
        "uncertain",
        discards=True,
    ),
    Site(
        "turkish-thanks",
        "A Turkish page that says that the application arrived, with no word for thanks",
        TURKISH,
        turkish,
        script_until(TURKISH_THANKS, TURKISH, "Başvuruyu Gönder"),
    ),
    Site(
        "czech-refusal",
        "A 200 that thanks the person and says, in Czech, that the form could not be sent",
        CZECH,
        czech,
        script_until(CZECH_REFUSAL, CZECH, "Odeslat"),
        "blocked",
    ),
    Site(
        "indonesian-thanks",
        "JSON with Indonesian keys, whose message is shown under the emptied form",
        INDONESIAN,
        indonesian,
        script_until(INDONESIAN_THANKS, INDONESIAN, "Kirim Lamaran"),
    ),
]
