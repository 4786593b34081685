"""The questions that many sites share, with the sample candidate's answers."""

from datetime import date, timedelta

from benchmarks.sites.site import Question


def options(*labels: str) -> dict[str, str]:
    """Options that are filed under their own labels."""
    return {label: label for label in labels}


# The third of the month after next, so that a calendar has to be paged and a swap of day and month shows.
START_DAY = (date.today().replace(day=1) + timedelta(days=62)).replace(day=3)
YES_NO = {"yes": "Yes", "no": "No"}

FIRST_NAME = Question("first_name", "First name", "Priya", known=True)
LAST_NAME = Question("last_name", "Last name", "Raman-Okafor", known=True)
FULL_NAME = Question("name", "Full name", "Priya Raman-Okafor", known=True)
EMAIL = Question("email", "Email", "priya.ro@example.com", "email", known=True)
PHONE = Question("phone", "Phone", "+1 512 555 0142", "tel", known=True)
AUTHORIZED = Question(
    "authorized",
    "Are you legally authorized to work in the United States?",
    "Yes",
    "radio",
    YES_NO,
    known=True,
)
SPONSORSHIP = Question(
    "sponsorship",
    "Will you now or in the future require visa sponsorship?",
    "Yes",
    "select",
    YES_NO,
    known=True,
)
COUNTRY = Question(
    "country",
    "Country",
    "United States",
    "select",
    {"AU": "Australia", "CA": "Canada", "IN": "India", "GB": "United Kingdom", "US": "United States"},
    known=True,
)
TEAM = Question(
    "team",
    "Which team would you like to join?",
    "Payments",
    "select",
    {"data": "Data", "infra": "Infrastructure", "pay": "Payments"},
)
SHIFTS = Question(
    "shifts",
    "Which on-call shifts could you cover?",
    ["Evenings", "Weekends"],
    "multi",
    {"day": "Daytime", "eve": "Evenings", "night": "Nights", "wkd": "Weekends"},
)
START = Question("start", "Earliest start date", START_DAY.isoformat(), "date")
MOTIVE = Question("motive", "Why do you want this job?", "I enjoy making ledgers fast and dull.", "textarea")
CONSENT = Question("consent", "I agree to the privacy policy", "Yes", "checkbox")
RESUME = Question("resume", "Resume", kind="file", known=True)

CONTACT = (FIRST_NAME, LAST_NAME, EMAIL)
