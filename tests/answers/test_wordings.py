"""Each line of wordings/*.txt is `question [:: kind, or options split by |] [:: help] => answer`.

The answer "?" means that the person must be asked. A line `@ candidate; the job's location` sets the scene.
"""

from pathlib import Path

import pytest

from tests.answers.people import YES_NO, ask, job

KINDS = ("text", "textarea", "number", "date", "url", "email", "phone", "typeahead", "checkbox")
YES_NO_OPENERS = ("Are ", "Do ", "Will ", "Would ", "Can ", "Have ", "Is ", "Does ", "Did ")


def cases():
    for path in sorted((Path(__file__).parent / "wordings").glob("*.txt")):
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if line.startswith("@ "):
                scene = [part.strip() for part in line[2:].split(";", 1)]
            elif line:
                yield pytest.param(scene, line, id=f"{path.stem}:{number}")


@pytest.mark.parametrize(("scene", "line"), list(cases()))
def test_wording(scene, line):
    question, expected = line.split(" => ")
    label, shape, help_text = [*question.split(" :: "), "", ""][:3]
    if shape in KINDS:
        found = ask(label, context=job(*scene), kind=shape, help=help_text)
    else:
        is_yes_no = shape == "yn" or (not shape and label.startswith(YES_NO_OPENERS))
        found = ask(
            label,
            YES_NO if is_yes_no else filter(None, shape.split("|")) if shape else (),
            job(*scene),
            help=help_text,
        )
    assert (found.answer or "?") == expected, line
    assert bool(found.source) == (found.answer is not None)
