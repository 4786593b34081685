"""Each line of wordings/*.txt is `question [:: kind, or options split by |] [:: help] => answer`.

The answer "?" means that the person must be asked. A line `@ candidate; the job's location` sets the scene.
"""

from pathlib import Path

import pytest

from tests.answers.people import YES_NO, ask, job

KINDS = ("text", "textarea", "number", "date", "url", "email", "phone", "typeahead", "checkbox")
YES_NO_OPENERS = ("Are ", "Do ", "Will ", "Would ", "Can ", "Have ", "Is ", "Does ", "Did ")


def answered(question, scene):
    label, shape, help_text = [*question.split(" :: "), "", ""][:3]
    if shape in KINDS:
        return ask(label, context=job(*scene), kind=shape, help=help_text)
    is_yes_no = shape == "yn" or (not shape and label.startswith(YES_NO_OPENERS))
    return ask(label, YES_NO if is_yes_no else filter(None, shape.split("|")), job(*scene), help=help_text)


@pytest.mark.parametrize("name", ["amounts", "contact", "long", "rights", "traps"])
def test_wordings(name):
    faults = []
    for line in (Path(__file__).parent / "wordings" / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("@ "):
            scene = [part.strip() for part in line[2:].split(";", 1)]
            continue
        question, expected = line.split(" => ")
        found = answered(question, scene)
        if (found.answer or "?") != expected or bool(found.source) != bool(found.answer):
            faults.append(f"{line}, but got {found.answer!r} from {found.source}")
    assert not faults, "\n".join(faults)
