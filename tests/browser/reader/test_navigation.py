import pytest

from appliedin.browser.navigation import MAX_PICKS
from appliedin.errors import AppliedInError
from tests.browser.reader.site import Site, answered, by_label, fill_all, form

FORM = form("<p><label>Full name <input name=n></label><p><label>Email <input name=e></label>")
POSTING = "<h1>Welder</h1><p>Join us in the yard and weld things.</p>"

WAYS = {
    "link": "<a href=/apply>Apply now</a>",
    "popup": "<a href=/apply target=_blank>Jetzt bewerben</a>",
    "script": "<button onclick='setTimeout(() => location = \"/apply\", 200)'>Postuler</button>",
    "dialog": f"<button onclick='d.showModal()'>Inscribirme</button><dialog id=d>{FORM[15:]}</dialog>",
    "two steps": "<a href=/choose>Apply</a>",
    "past a newsletter": "<form><input title=Email><button>Subscribe</button></form><a href=/apply>Apply</a>",
    "late": "<script>fetch('/slow').then(async (r) => { document.body.innerHTML = await r.text() })</script>",
}


@pytest.mark.parametrize("way", WAYS)
def test_the_form_is_reached_from_the_posting(site, show, form_page, way):
    site.add("/apply", FORM)
    site.add("/slow", FORM, delay=0.4)
    site.add(
        "/choose",
        "<a href=/x>Apply with LinkedIn</a><a href=/apply>Apply manually</a>",
    )
    assert list(by_label(show(POSTING + WAYS[way]))) == ["Full name", "Email"]
    assert way == "late" or "Welder" in form_page.posting_html
    assert site.posts == []


def test_a_form_in_another_origins_frame_is_filled_and_sent(show, form_page):
    with Site() as other:
        url = other.add("/embed", FORM)
        banner = "<div style='position:fixed;inset:0'></div>"
        reading = show(f"{POSTING}<iframe src={url} width=600 height=400></iframe>{banner}")
        assert (reading.url, reading.action) == (url, url.replace("/embed", "/send"))
        assert "Welder" in reading.text
        fill_all(form_page, {"Full name": "Ada Li"})
        with form_page.page.expect_response("**/send"):
            form_page.press(reading.forward)
        assert other.posts == ["/send"]
        other.shutdown()


COOKIES = {
    "refusal": (
        "<button onclick='said(1)'>Accept all</button><button onclick='said(0)'>Tout refuser</button>",
        0,
    ),
    "settings": (
        "<button onclick='said(1)'>Accept all</button><button onclick='more.hidden = false'>Settings</button>"
        "<p id=more hidden><label><input id=ads type=checkbox checked>Ads</label>"
        "<button onclick='said(+ads.checked)'>Save choices</button></p>",
        0,
    ),
    "no way to refuse": ("<button onclick='said(1)'>Accept all</button>", None),
}


@pytest.mark.parametrize("case", COOKIES)
def test_optional_cookies_are_never_accepted(show, form_page, case):
    buttons, expected = COOKIES[case]
    script = "<script>d.showModal(); said = (what) => { window.consent = what; d.close() }</script>"
    reading = show(f"{FORM}<dialog id=d><p>We use cookies.</p>{buttons}</dialog>{script}")
    assert list(by_label(reading)) == ["Full name", "Email"]
    fill_all(form_page, {"Email": "ada@example.com"})
    assert form_page.page.evaluate("window.consent") == expected


@pytest.mark.parametrize(
    "html",
    [
        "<form method=post action=/send><input type=hidden name=me value=1><button>Apply</button></form>",
        "<p>Welder <a href=/1>Apply</a><p>Rigger <a href=/2>Apply</a>",
        "<a href='mailto:jobs@example.com'>Apply</a>",
    ],
)
def test_opening_takes_no_step_that_could_send_or_be_the_wrong_job(show, site, html):
    assert show(POSTING + html).state == "none"
    assert [path for _, path in site.requests if path != "/favicon.ico"] == ["/job"]


@pytest.mark.parametrize(("body", "status"), [("", 404), ("<p>Oops</p>", 410)])
def test_a_missing_page_is_closed(site, form_page, body, status):
    assert form_page.open(site.add("/job", body, status)).state == "closed"


def test_an_apply_link_to_a_missing_page_is_closed(show):
    assert show(POSTING + "<a href=/gone>Apply</a>").state == "closed"


@pytest.mark.parametrize("body", ["", "<p>Page not found</p>"])
def test_a_server_error_is_never_a_closed_posting(site, form_page, body):
    with pytest.raises(AppliedInError, match="HTTP 503"):
        form_page.open(site.add("/job", body, 503))


def test_an_unreachable_page_names_the_cause(form_page):
    with Site() as stopped:
        url = stopped.add("/job", FORM)
        stopped.shutdown()
    with pytest.raises(AppliedInError, match="CONNECTION_REFUSED"):
        form_page.open(url)


def test_a_picker_chooses_among_harmless_controls(site, form_page):
    site.add("/crew", FORM)
    html = POSTING + "<form method=post><button>One click</button></form><a href=/crew>Join the crew</a>"
    offered = []
    reading = form_page.open(site.add("/job", html), lambda text, controls: offered.extend(controls) or 0)
    assert (offered, reading.state) == (["Join the crew"], "form")


def test_a_picker_that_gets_nowhere_is_stopped(site, form_page):
    calls = []
    url = site.add("/job", "".join(f"<a href=#{n}>Door {n}</a> " for n in range(9)))
    assert form_page.open(url, lambda text, controls: calls.append(text) or 0).state == "none"
    assert len(calls) == MAX_PICKS


def test_a_second_step_is_read_after_pressing_next(site, show, form_page):
    site.add("/send", form("<p><label>Notice period <input></label>"))
    reading = show(FORM.replace("Submit application", "Speichern und weiter"))
    assert reading.forward.role == "next"
    form_page.fill(*answered(reading, {"Full name": "Ada Li"}))
    with form_page.page.expect_navigation():
        form_page.press(reading.forward)
    fill_all(form_page, {"Notice period": "A month"})
    assert site.posts == ["/send"]


def test_a_list_that_is_dead_until_its_script_runs_is_waited_for(show, form_page):
    wake = "c.onclick = () => l.innerHTML = '<li role=option>Ops</li>'; c.onblur = () => l.replaceChildren()"
    html = "<div><label for=c>Team</label><input id=c role=combobox><ul id=l role=listbox></ul></div>"
    show(form(html + f"<script>setTimeout(() => {{ {wake} }}, 900)</script>"))
    assert form_page.read_options().fields[0].options == ["Ops"]
