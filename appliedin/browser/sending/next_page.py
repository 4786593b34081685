"""A page that the rehearsal could not reach, made ready for the person to answer."""

from contextlib import suppress

from appliedin.browser.dummy_answers import with_answer
from appliedin.browser.form_page import FormPage
from appliedin.browser.reading import FillError


def spared_by_a_tick(form_page: FormPage) -> set[str]:
    """The questions that a row can do without once its box is ticked, as a current job can its end date.

    Call only with the network cut. The boxes are left ticked.
    """
    before = [one for one in form_page.read().fields if one.group]
    for box in (one for one in before if one.kind == "checkbox"):
        with suppress(FillError):
            form_page.fill(with_answer(box, "Yes"), offline=True)
    form_page.settle()
    return {one.id for one in before} - {one.id for one in form_page.read().fields if one.required}
