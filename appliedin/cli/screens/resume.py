"""The resume as it was understood."""

from appliedin.cli.output import count, say, warn
from appliedin.resume.importers.read import Imported
from appliedin.resume.schema import Resume


def print_import(imported: Imported) -> None:
    resume = imported.resume
    print_resume(resume)
    bullets = sum(len(entry.highlights) for _, entry in resume.groups())
    found = {"role": len(resume.work), "bullet": bullets, "school": len(resume.education)}
    say(f"\nUnderstood: {', '.join(count(number, noun) for noun, number in found.items())}.", "bold")
    for line in imported.unplaced:
        warn(f"Kept, but not placed: {line}")
    for note in imported.notes:
        warn(note)


def print_resume(resume: Resume) -> None:
    from appliedin.resume.render.sections import resume_layout

    layout = resume_layout(resume)
    say(" | ".join(filter(None, (layout.name, layout.label))), "bold")
    say(" | ".join(span.text for span in layout.contacts))
    for section in layout.sections:
        say(f"\n{section.title}", "bold underline")
        for item in section.items:
            for line in item.lines():
                say(f"  - {line}" if line in item.bullets else line)
