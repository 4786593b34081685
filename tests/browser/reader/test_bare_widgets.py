"""Widgets and pages made of plain elements, with no roles to go by."""

import hashlib

import pytest

from appliedin.forms import Attachment
from tests.browser.reader.site import by_label, fill_all, form, posted

NAME = "<p><label>Full name <input name=n></label><p><label>Email <input name=e></label></p>"
OREGON = "Portland, Oregon, United States"
LISTS = f"""
<div><div>Team *</div><div><div id=face onclick="menu.hidden = !menu.hidden">Select…</div>
  <div id=menu hidden onclick="team.value = face.textContent = event.target.textContent; menu.hidden = true">
  <div>Ledger</div><div>Risk</div></div><input type=hidden id=team name=team></div></div>
<div><label for=c>Office city</label><input id=c autocomplete=off
  oninput="found.innerHTML = '<div>Portland, Maine, United States</div><div>{OREGON}</div>'">
  <input type=hidden id=city name=city>
  <div id=found onclick="city.value = c.value = event.target.textContent; found.innerHTML = ''"></div></div>
<div><span id=l>Shift</span><div id=box role=combobox aria-labelledby=l aria-expanded=false
  onclick="pop.hidden = !pop.hidden">Pick one</div></div>
<ul id=pop role=listbox hidden onclick="box.textContent = event.target.textContent; pop.hidden = true">
  <li role=option>Early<li role=option>Late</ul>"""


def test_lists_without_roles_or_a_way_to_shut_them(show, form_page):
    show(form(NAME + LISTS) + "<script></script>")
    fill_all(form_page, {"Team": "Risk", "Office city": "Portland, OR", "Shift": "Late"})
    assert (posted(form_page)["team"], posted(form_page)["city"]) == ("Risk", OREGON)


def test_an_uploader_that_makes_its_input_on_a_click(show, form_page, tmp_path):
    uploader = """<div><h3>Save time: import from your CV</h3><input type=file></div>
    <div><span>Resume *</span> <button type=button id=up>Choose a file</button><span id=got></span></div>
    <script>up.onclick = () => {
      const input = Object.assign(document.createElement("input"), {type: "file"});
      input.onchange = () => (got.textContent = input.files[0].name);
      input.click();
    }</script>"""
    fields = by_label(show(form(NAME + uploader)))
    assert (list(fields), fields["Resume"].required) == (["Full name", "Email", "Resume"], True)
    (tmp_path / "cv").write_bytes(b"%PDF")
    file = Attachment(path=str(tmp_path / "cv"), sha256=hashlib.sha256(b"%PDF").hexdigest())
    form_page.fill(fields["Resume"].model_copy(update={"answer": "cv.pdf", "file": file}))
    form_page.page.get_by_text("cv.pdf").wait_for()


def test_a_question_that_comes_on_a_timer(show, form_page):
    box = """<p><label><input type=checkbox onchange="setTimeout(() => (more.hidden = false), 400)">
    I hold a visa</label><p id=more hidden><label>Which visa? <input name=v></label>"""
    show(form(NAME + box))
    fill_all(form_page, {"I hold a visa": "Yes"})
    form_page.settle()
    assert "Which visa?" in by_label(form_page.read())


def test_a_review_page_is_a_form_without_questions(show):
    reading = show(form("<h2>Check your answers</h2><dl><dt>Team<dd>Risk</dl>", "Confirm and send"))
    assert (reading.state, reading.forward.role) == ("form", "submit")


@pytest.mark.parametrize(("is_known", "posts"), [(False, ["/start"]), (True, [])])
def test_an_apply_button_that_posts_is_pressed_only_as_a_stranger(site, form_page, is_known, posts):
    site.add("/start", form(NAME))
    url = site.add("/job", "<h1>Welder</h1><form method=post action=/start><button>Apply now</button></form>")
    if is_known:
        form_page.page.context.add_cookies([{"name": "session", "value": "1", "url": url}])
    form_page.open(url)
    form_page.page.context.clear_cookies()
    assert site.posts == posts


@pytest.mark.parametrize(
    ("html", "text", "role"),
    [
        (f"{NAME}<input type=file><p>Send us a line<div class=btn>Send it</div>", "Send it", "submit"),
        (
            f"<form>{NAME}<p>Phone <input><button type=button>Off we go</button></form>",
            "Off we go",
            "submit",
        ),
        ("<div><h3>Your resume *</h3><input type=file><button>OK</button></div>", "OK", "next"),
        (form("<h2>Your details</h2><p>Zoë", "Confirm"), "Confirm", "submit"),
    ],
)
def test_unusual_ways_onward(show, html, text, role):
    forward = show(html).forward
    assert (forward.text, forward.role) == (text, role)


def test_a_drop_zones_prompt_is_not_its_label(show):
    zone = "<div><span>Resume *</span><div>Drop your resume here or <input type=file></div></div>"
    assert by_label(show(form(NAME + zone)))["Resume"].required


def test_a_form_in_a_closed_shadow_root(show, monkeypatch):
    monkeypatch.setattr("appliedin.browser.navigation.LATE_SECONDS", 0)
    reading = show(f"""<h1>Welder at Juniper Works, Portland</h1><job-form></job-form><script>
    document.querySelector("job-form").attachShadow({{mode: "closed"}}).innerHTML = `{form(NAME)}`;
    customElements.define("job-form", class extends HTMLElement {{}})</script>""")
    assert list(by_label(reading)) == ["Full name", "Email"]


def test_a_posting_that_leads_to_the_list_of_jobs_is_closed(site, form_page):
    site.add("/other", form(NAME))
    site.add("/careers", "<h1>Open roles</h1><p>Designer <a href=/other>Apply</a>")
    assert form_page.open(site.add("/jobs/4012", "<script>location = '/careers'</script>")).state == "closed"


def test_what_site_builders_leave_unsaid(show):
    html = """<div><label>Name</label><div><input id=a><label for=a>First</label></div>
      <div><input id=b><label for=b>Last</label></div></div>
    <p><input type=email name=Email placeholder="you@example.com">
    <p><label>Phone <input type=tel maxlength=3></label>
    <p><span class=wpcf7-acceptance><label><input type=checkbox> I consent to this.</label></span></p>"""
    fields = by_label(show(form(html)))
    assert [fields[label].section for label in ("First", "Last", "Email")] == ["Name", "Name", ""]
    assert fields["Phone"].kind == "text"
    assert fields["I consent to this."].required
