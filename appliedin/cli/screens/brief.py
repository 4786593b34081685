"""The brief on an employer, and the interview page."""

from typing import Any

from appliedin.cli.output import count, one_line, say


def print_brief(brief: dict[str, Any]) -> None:
    employer = one_line(brief["employer"]) or "The employer"
    say(
        f"{employer}: {count(len(brief['pages']), 'page')} read on {brief['made']}",
        "bold",
    )
    for question in brief["questions"]:
        say(f"\n{one_line(question['text'])}", "bold")
        claims = [claim for claim in brief["claims"] if claim["topic"] == question["topic"]]
        for claim in claims:
            _print_claim(claim)
        cautioned = question["topic"] == "caution" and _print_cautions(brief)
        if not claims and not cautioned:
            say(
                "  Unanswered."
                if question["text"] in brief["unanswered"]
                else "  Nothing on the pages that were read.",
                "dim",
            )
    if brief["other_openings"]:
        say(f"\nAlso hiring: {one_line('; '.join(brief['other_openings']))}")
    say()
    for problem in brief["problems"]:
        say(one_line(problem), "yellow")
    say(f"Research ended: {one_line(brief['stopped'])}", "dim")


def print_interview(view: dict[str, Any]) -> None:
    say(one_line(" at ".join(filter(None, (view["title"], view["company"])))) + "\n", "bold")
    if view["brief"]:
        print_brief(view["brief"])
    sections = {
        "What you sent" if view["sent"] else "Your answers, as prepared": [
            f"{each['label']}: {each['answer']}" for each in view["answers"]
        ],
        "What they ask for, and your evidence": [
            f'{need["text"]}: "{need["evidence"]}"' for need in view["requirements"]
        ],
        "Gaps to prepare for": view["gaps"],
    }
    for heading, lines in sections.items():
        say(f"\n{heading}", "bold")
        for line in lines or ["None on record."]:
            say(f"  - {one_line(line)}")
    if files := view["receipt"] or view["resume_pdf"]:
        say(f"\nYour files: {files}")


def _print_cautions(brief: dict[str, Any]) -> bool:
    for warning in brief["warnings"]:
        say(f"  - {one_line(warning)}", "yellow")
    for each in brief["contradictions"]:
        say(f"  - The pages disagree on {each['about']}:", "yellow")
        for claim in each["claims"]:
            _print_claim(claim, indent=4)
    return bool(brief["warnings"] or brief["contradictions"])


def _print_claim(claim: dict[str, str], indent: int = 2) -> None:
    margin = " " * indent
    if claim["text"] == claim["quote"]:
        say(f'{margin}- "{one_line(claim["quote"])}"')
    else:
        say(f"{margin}- {one_line(claim['text'])}")
        say(f'{margin}  "{one_line(claim["quote"])}"', "dim")
    say(f"{margin}  {one_line(claim['url'])}", "dim")
