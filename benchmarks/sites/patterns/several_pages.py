"""Forms that take more than one page or screen: a postback, one question at a time, and a confirm page."""

import base64
import json
from dataclasses import replace
from html import escape

from flask import redirect, request, session
from flask.typing import ResponseReturnValue
from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites.backends import json_api
from benchmarks.sites.proof import fill, open_form, submit
from benchmarks.sites.questions import AUTHORIZED, CONTACT, COUNTRY, EMAIL, FULL_NAME, MOTIVE, PHONE, RESUME
from benchmarks.sites.server import Backend
from benchmarks.sites.site import Question, Site

REGIONS = {"CA": {"ON": "Ontario", "QC": "Quebec"}, "US": {"NY": "New York", "OH": "Ohio", "TX": "Texas"}}
WEB_COUNTRY = replace(COUNTRY, name="ctl00$Main$ddlCountry", options={"CA": "Canada", "US": "United States"})
PROVINCE = Question("ctl00$Main$ddlProvince", "State/Province", "Texas", "select", REGIONS["US"], known=True)
WEB_CONTACT = [replace(q, name=f"ctl00$Main$txt{q.name.title().replace('_', '')}") for q in CONTACT]
WEB_FORMS = (*WEB_CONTACT, WEB_COUNTRY, PROVINCE, RESUME)
POSTBACK = """<script>function __doPostBack(target, argument) {
  const form = document.forms.aspnetForm;
  form.__EVENTTARGET.value = target;
  form.__EVENTARGUMENT.value = argument;
  form.submit();
}</script>"""


def web_forms(backend: Backend) -> None:
    """As in any browser, the postback empties the file input."""
    backend.posting('<p><a href="/Careers/Apply.aspx">Apply for this job</a></p>')

    @backend.app.route("/Careers/Apply.aspx", methods=["GET", "POST"])
    def page() -> ResponseReturnValue:
        errors = {}
        if "ctl00$Main$btnSubmit" in request.form and not (errors := backend.accept()):
            return markup.document(f'<span id="ctl00_Main_lblResult">{markup.THANKS}</span>')
        regions = REGIONS.get(request.form.get(WEB_COUNTRY.name, ""), {})
        cells = ""
        for question in (*WEB_CONTACT, WEB_COUNTRY, replace(PROVINCE, options=regions), RESUME):
            postback = f"""onchange="setTimeout(() => __doPostBack('{question.name}', ''), 0)" """
            value = request.form.get(question.name, "")
            drawn = markup.control(question, value, postback * (question is WEB_COUNTRY), "-- Select --")
            cells += f"""<tr><td><label for="{question.name}">{question.label} *</label></td>
<td>{drawn} <span style="color:Red">{errors.get(question.name, "")}</span></td></tr>"""
        state = base64.b64encode(json.dumps([regions, len(backend.log.requests)]).encode()).decode()
        return markup.document(f"""<form name="aspnetForm" id="aspnetForm" method="post" action="./Apply.aspx"
enctype="multipart/form-data">
<input type="hidden" name="__EVENTTARGET"><input type="hidden" name="__EVENTARGUMENT">
<input type="hidden" name="__VIEWSTATE" value="{state}">{POSTBACK}<table>{cells}</table>
<input type="submit" name="ctl00$Main$btnSubmit" value="Submit application"></form>""")


def prove_web_forms(page: Page) -> None:
    open_form(page)
    with page.expect_navigation():
        fill(page, [*WEB_CONTACT, WEB_COUNTRY])
    fill(page, [PROVINCE, RESUME])
    submit(page)


SCREENS = (FULL_NAME, EMAIL, AUTHORIZED, MOTIVE, RESUME)
ONE_AT_A_TIME = """<div id="screen"><h1>Join Harbor Ledger</h1><p>Five questions. It takes two minutes.</p>
<button onclick="show(0)">Start</button></div><script>
const screens = SCREENS, answers = new FormData(), stage = document.getElementById("screen");
function show(at) {
  const last = at === screens.length - 1;
  stage.innerHTML = `<form><p>${at + 1} of ${screens.length}</p>${screens[at]}
    <button>${last ? "Submit" : "OK"}</button> <small>press Enter</small></form>`;
  const form = stage.firstChild;
  form.elements[0].focus();
  form.onsubmit = async (event) => {
    event.preventDefault();
    for (const [name, value] of new FormData(form)) answers.set(name, value);
    if (!last) return show(at + 1);
    const reply = await fetch("/api/applications", {method: "POST", body: answers});
    stage.textContent = (await reply.json()).message;
  };
}</script>"""


def one_at_a_time(backend: Backend) -> None:
    screens = json.dumps([markup.row(question) for question in SCREENS])
    backend.posting()
    backend.page("/apply", markup.document(ONE_AT_A_TIME.replace("SCREENS", screens)))
    json_api(backend)


def prove_one_at_a_time(page: Page) -> None:
    open_form(page)
    for question in SCREENS:
        page.get_by_role("button").click()
        fill(page, [question])
    submit(page, "Submit")


JAPANESE = (
    replace(FULL_NAME, label="お名前", known=False),
    Question("kana", "フリガナ", "プリヤ ラマンオカフォー"),
    replace(EMAIL, label="メールアドレス", kind="text", known=False),
    replace(PHONE, label="電話番号", known=False),
    replace(MOTIVE, label="志望動機"),
    replace(RESUME, label="履歴書", known=False),
)
JAPANESE_THANKS = "ご応募ありがとうございました。応募を受け付けました。"


def _japanese_form(errors: dict[str, str]) -> str:
    """Only the 必須 mark says that a field is required."""
    cells = "".join(
        f'<tr><th>{q.label} <span class="hissu">必須</span></th><td>'
        + markup.control(q, request.form.get(q.name, "") if errors else "", "")
        + f'<p class="error">{q.label}を入力してください。</p>' * (q.name in errors)
        + "</td></tr>"
        for q in JAPANESE
    )
    return markup.form(f"<table>{cells}</table>", "/entry/confirm", "入力内容を確認する")


def japanese(backend: Backend) -> None:
    entries: list[tuple[dict[str, list[str]], dict[str, bytes]]] = []
    backend.posting(_japanese_form({}), lang="ja")
    backend.page("/entry/kanryo", markup.document(f"<p>{JAPANESE_THANKS}</p>", lang="ja"))

    @backend.app.post("/entry/confirm")
    def confirm() -> ResponseReturnValue:
        values, files = backend.submitted()
        if errors := backend.errors(values, files):
            return markup.document(_japanese_form(errors), lang="ja")
        session["entry"] = len(entries)
        entries.append((values, files))
        shown = {**request.form, "resume": request.files["resume"].filename or ""}
        cells = "".join(f"<tr><th>{q.label}</th><td>{escape(shown[q.name])}</td></tr>" for q in JAPANESE)
        body = f"""<h1>入力内容の確認</h1>
<p>以下の内容でよろしければ「送信する」を押してください。</p><table>{cells}</table>
<form method="post" action="/entry/send"><input type="button" value="戻る" onclick="history.back()">
<input type="submit" value="送信する"></form>"""
        return markup.document(body, lang="ja")

    @backend.app.post("/entry/send")
    def send() -> ResponseReturnValue:
        backend.log.file(*entries[session["entry"]])
        return redirect("/entry/kanryo", 303)


def prove_japanese(page: Page) -> None:
    fill(page, JAPANESE)
    submit(page, "入力内容を確認する", "入力内容の確認")
    submit(page, "送信する", JAPANESE_THANKS)


SITES = [
    Site(
        "aspnet-postback",
        "Web Forms: picking the country posts back to fill the provinces",
        WEB_FORMS,
        web_forms,
        prove_web_forms,
        approvals=2,  # The provinces can be seen only after a post, and a post needs an approval.
    ),
    Site(
        "one-at-a-time",
        "A Start screen, then one question at a time",
        SCREENS,
        one_at_a_time,
        prove_one_at_a_time,
    ),
    Site("japanese-confirm", "必須 marks, then a confirm page", JAPANESE, japanese, prove_japanese),
]
