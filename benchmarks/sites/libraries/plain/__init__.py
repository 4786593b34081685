"""Libraries that need no framework. Most of them dress up one control of a native form."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.sites import markup
from benchmarks.sites import questions as q
from benchmarks.sites.backends import scripted_page
from benchmarks.sites.proof import RESUME_FILE, choose_resume, fill, fill_by_label, open_form, pick, submit
from benchmarks.sites.site import Question, Site

HERE = Path(__file__).parent
BASICS = (*q.CONTACT, q.RESUME)
LISTS = (q.COUNTRY, q.SPONSORSHIP, q.SHIFTS)
UPLOADER = '<div><label>Resume *</label><div id="uploader"></div><input type="hidden" name="resume"></div>'
# With no blank option, the page starts on a true Yes to the first and on a false No to the second.
NO_BLANK = (replace(q.AUTHORIZED, kind="select"), replace(q.SPONSORSHIP, options={"no": "No", "yes": "Yes"}))
NO_BLANK_ROWS = "".join(
    f'<div><label for="{asked.name}">{asked.label}</label>{markup.control(asked, blank=None)}</div>'
    for asked in NO_BLANK
)


def dressed_form(
    name: str,
    about: str,
    native: Sequence[Question],
    special: Sequence[Question],
    use_widgets: Callable[[Page], None],
    special_html: str = "",
) -> Site:
    """A form that NAME.js dresses up. The proof fills the native questions, and `use_widgets` the special."""

    def prove(page: Page) -> None:
        open_form(page)
        fill(page, native)
        use_widgets(page)
        submit(page)

    html = markup.form(markup.rows(native) + (special_html or markup.rows(special)), "/api/applications")
    return Site(name, about, (*native, *special), scripted_page(HERE / f"{name}.js", html), prove)


def use_choices(page: Page) -> None:
    for name, label in (("sponsorship", "Yes"), ("country", "United States")):
        widget = page.locator(f".choices:has(#{name})")
        widget.click()
        widget.locator(".choices__item--choice", has_text=label).click()


def use_tom_select(page: Page) -> None:
    for name, labels in (
        ("country", ["United States"]),
        ("sponsorship", ["Yes"]),
        ("shifts", q.SHIFTS.answer),
    ):
        page.locator(f"#{name} + .ts-wrapper").click()
        for label in labels:
            page.locator(f"#{name}-ts-dropdown .option", has_text=label).click()
    page.keyboard.press("Escape")


def use_select2(page: Page) -> None:
    for name, label in [
        ("country", "United States"),
        ("sponsorship", "Yes"),
        *(("shifts", s) for s in q.SHIFTS.answer),
    ]:
        page.locator(f"#{name} ~ .select2").click()
        page.locator(".select2-results__option", has_text=label).click()


def use_flatpickr(page: Page) -> None:
    page.locator("#start").click()
    page.locator(".flatpickr-next-month").click(click_count=2)
    page.locator(".flatpickr-day:not(.prevMonthDay, .nextMonthDay)").nth(q.START_DAY.day - 1).click()


def use_intl_tel_input(page: Page) -> None:
    page.locator(".iti button").first.click()
    page.get_by_role("option", name="United States").click()
    page.locator("#phone").press_sequentially("5125550142")


def use_uppy(page: Page) -> None:
    page.locator("input[type=file]").first.set_input_files(RESUME_FILE)
    submit(page, "Upload 1 file", "Complete")


def use_dropzone(page: Page) -> None:
    choose_resume(page, "Drop files here to upload")
    page.locator(".dz-success").wait_for()


def prove_surveyjs(page: Page) -> None:
    open_form(page)
    fill_by_label(page, q.CONTACT)
    for name in ("authorized", "sponsorship"):
        page.locator(f"[data-name={name}]").get_by_text("Yes", exact=True).click()
    # A scroll closes the list, so the scroll comes first.
    page.get_by_role("button", name="Complete").hover()
    page.locator(".sd-dropdown").hover()
    page.locator(".sd-dropdown").click(delay=200)
    pick(page, "Payments")
    choose_resume(page, "Select File")
    page.get_by_text("resume.pdf").first.wait_for()
    submit(page, "Complete")


SITES = [
    Site(
        "surveyjs",
        "SurveyJS: the boolean switch, a dropdown and a file question",
        (*q.CONTACT, q.AUTHORIZED, q.SPONSORSHIP, q.TEAM, q.RESUME),
        scripted_page(HERE / "surveyjs.js"),
        prove_surveyjs,
    ),
    dressed_form(
        "choices",
        "Choices.js, without search, on Yes/No selects that have no blank option",
        BASICS,
        (*NO_BLANK, q.COUNTRY),
        use_choices,
        NO_BLANK_ROWS + markup.row(q.COUNTRY),
    ),
    dressed_form("tom-select", "Tom Select, single and multiple", BASICS, LISTS, use_tom_select),
    dressed_form(
        "select2", "Select2, single and multiple, with jQuery Validation", BASICS, LISTS, use_select2
    ),
    dressed_form(
        "flatpickr",
        "flatpickr, whose input is read-only",
        BASICS,
        [q.START],
        use_flatpickr,
        markup.row(replace(q.START, kind="text")),
    ),
    dressed_form(
        "intl-tel-input", "intl-tel-input, starting on another country", BASICS, [q.PHONE], use_intl_tel_input
    ),
    dressed_form(
        "uppy", "Uppy's Dashboard, with its Upload button", q.CONTACT, [q.RESUME], use_uppy, UPLOADER
    ),
    dressed_form(
        "dropzone", "Dropzone, whose input is outside the form", q.CONTACT, [q.RESUME], use_dropzone, UPLOADER
    ),
]
