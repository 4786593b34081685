"""Uploaders that change their question, or take their time, once they have a file."""

import pytest

from tests.browser.reader.site import form, posted
from tests.browser.reader.test_filling import attach

__all__ = ["attach"]

UPLOADERS = {
    "its label becomes the name": "label.textContent = name",
    "its label is hidden behind the name": "label.hidden = true; chosen.innerHTML = `<li>${name}`",
    "it stores the file late": """setTimeout(() => {
        cv.value = ''; cv.required = false;
        chosen.innerHTML = `<li>${name} <i>Wysyłanie</i><input type=hidden name=stored id=stored>`;
        setTimeout(() => { stored.value = 'f81' }, 700) }, 700)""",
}


@pytest.mark.parametrize("uploader", UPLOADERS)
def test_an_uploader_is_the_same_question_once_it_has_the_file(show, form_page, attach, uploader):
    html = f"""<p><label>Name <input name=name></label></p><div>
<input type=file id=cv required style="width:1px;opacity:0"
  onchange="const name = this.files[0].name; {UPLOADERS[uploader]}">
<label id=label for=cv>Upload resume</label><ul id=chosen></ul></div>"""
    form_page.fill(attach(show(form(html)).fields[1], "cv.pdf"))
    assert posted(form_page).get("stored") == ("f81" if "late" in uploader else None)
    after = form_page.read().fields[1]
    assert (after.label, after.required, after.prefilled) == ("Upload resume", True, "cv.pdf")


def test_progress_in_an_uploaders_list_means_that_the_page_is_busy(show):
    box = "<div><label>CV <input type=file name=cv></label><ul><li>cv.pdf<p>Uploading 58%</ul></div>"
    assert show(form(f"<p><label>Name <input name=name></label></p>{box}<script></script>")).busy
