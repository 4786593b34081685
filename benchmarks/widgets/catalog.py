"""Pages made with real libraries' default markup. Each asks the same questions, as far as it has widgets."""

from dataclasses import replace
from pathlib import Path

from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import open_form
from benchmarks.sites.site import Question, Site

PAGES = Path(__file__).with_name("pages")
BORN = Question("born", "Date of birth", "1991-03-09", "date")
RELOCATE = Question("relocate", "I am willing to relocate", "Yes", "checkbox", required=False)
YEARS = Question("years", "Years of experience", "7")
US_START = replace(q.START, date_format="%m/%d/%Y")
UK_START = replace(q.START, date_format="%d/%m/%Y")
CHOICES = (q.COUNTRY, q.AUTHORIZED, q.SPONSORSHIP, q.SHIFTS, RELOCATE, q.CONSENT)

_QUESTIONS = {
    "antd.jsx": (*CHOICES, q.TEAM, q.START, BORN, YEARS, q.RESUME),
    "react-aria.jsx": (q.COUNTRY, q.AUTHORIZED, q.SPONSORSHIP, RELOCATE, q.CONSENT, q.START, q.RESUME),
    "chakra.jsx": (*CHOICES, YEARS, q.RESUME),
    "base-ui.jsx": (q.COUNTRY, q.AUTHORIZED, q.SPONSORSHIP, RELOCATE, q.CONSENT),
    "react-parts.jsx": (q.PHONE, q.START, BORN, q.SPONSORSHIP, q.RESUME),
    "naive-ui.js": (*CHOICES, q.START, q.RESUME),
    "quasar.js": (*CHOICES, q.RESUME),
    "primevue.js": (*CHOICES, q.START),
    "vue-parts.js": (q.COUNTRY, q.SPONSORSHIP, q.SHIFTS, q.START),
    "shoelace.js": (*CHOICES, q.RESUME),
    "material-web.js": (q.AUTHORIZED, q.SPONSORSHIP, RELOCATE, q.CONSENT),
    "vaadin.js": (q.COUNTRY, q.AUTHORIZED, q.SPONSORSHIP, q.SHIFTS, q.CONSENT, q.START),
    "jquery-ui.js": (
        q.COUNTRY,
        q.AUTHORIZED,
        q.SPONSORSHIP,
        q.TEAM,
        UK_START,
        replace(BORN, date_format="%d.%m.%Y"),
    ),
    "fomantic.js": (*CHOICES, q.TEAM),
    "materialize.js": (q.AUTHORIZED, q.SPONSORSHIP, q.SHIFTS, RELOCATE, q.START, q.RESUME),
    "plain-parts.js": (q.COUNTRY, q.SPONSORSHIP, q.SHIFTS, q.START, q.MOTIVE, q.RESUME),
}
SITES = [
    Site(Path(name).stem, "", (q.FULL_NAME, q.EMAIL, *questions), scripted_page(PAGES / name), open_form)
    for name, questions in _QUESTIONS.items()
]
