"""The guard's verdict on a reworded bullet, a summary, and any edit that proposes one."""

from appliedin.resume.edits import Edit, Source
from appliedin.resume.guard.characters import disguise, plain
from appliedin.resume.guard.contradictions import contradictions
from appliedin.resume.guard.false_names import names
from appliedin.resume.guard.prose import ProseGuard
from appliedin.resume.guard.rewording.proof import LONGEST_LINE, too_much_omitted, unsupported_in
from appliedin.resume.guard.unmarked_names import unmarked_names
from appliedin.resume.guard.verdict import Judgement, worst
from appliedin.resume.schema import SUMMARY
from appliedin.resume.sources import CareerRecord, Fact, sentences


def judge_edit(edit: Edit, record: CareerRecord) -> Judgement:
    if reason := _misshapen(edit, record):
        return Judgement("refused", reason, [])
    if edit.id == SUMMARY:
        return judge_summary(edit.text, record, edit.cites)
    line = record.facts[edit.id]
    if edit.leave_out:
        return Judgement("supported", "", [line.source])
    cited = [record.facts[each] for each in dict.fromkeys(edit.cites) if each in record.facts]
    # A skill from the skills list, put under a job, would claim that it was used there.
    usable = [fact for fact in cited if fact.entry == line.entry or fact.kind == "note"]
    return judge_bullet(edit.text, [line, *(record.facts[each] for each in edit.merges)], record, usable)


def judge_bullet(
    text: str, lines: list[Fact], record: CareerRecord, cited: list[Fact] | None = None
) -> Judgement:
    """The text takes the place of `lines`, and may draw on `cited` besides."""
    original = "; ".join(line.text.rstrip(".") for line in lines) if len(lines) > 1 else lines[0].text
    if not (doubt := unsupported_in(original, text) or too_much_omitted(original, text)):
        return Judgement("supported", "", [line.source for line in lines])
    facts = list(dict.fromkeys([*lines, *(cited or [])]))
    heading = [fact for fact in record.of_kind("heading") if fact.id == lines[0].entry]
    reason = (
        (len(text) > LONGEST_LINE and doubt)
        or disguise(original, text)
        or next(
            contradictions(text, names(text) + unmarked_names(text), facts + heading, record, replaces=lines),
            None,
        )
    )
    return Judgement("refused" if reason else "unverified", reason or doubt, [fact.source for fact in facts])


def judge_summary(text: str, record: CareerRecord, cites: list[str] | None = None) -> Judgement:
    """It may draw on the whole resume and the notes. Its verdict is that of its worst sentence."""
    own = record.facts.get(SUMMARY)
    if own and unsupported_in(own.text, text) is None:
        return Judgement("supported", "", [own.source])
    if len(text) > LONGEST_LINE:
        return Judgement(
            "refused", f"A summary of over {LONGEST_LINE:,} characters is too long to check.", []
        )
    guard = ProseGuard(record, summary=True)
    judged = [guard.judge(sentence) for sentence in sentences(text)]
    verdict = worst([each.verdict for each in judged])
    sources: dict[str, Source] = {
        each: record.facts[each].source for each in cites or [] if each in record.facts
    }
    sources |= {source.id: source for each in judged for source in each.sources}
    reason = next((each.reason for each in judged if each.verdict == verdict), "")
    return Judgement(verdict, reason, list(sources.values()))


def _misshapen(edit: Edit, record: CareerRecord) -> str | None:
    bullets = {line.id for line in record.resume.bullets() if line.id in record.facts} - {SUMMARY}
    if edit.id not in bullets and (edit.id != SUMMARY or edit.leave_out or edit.merges):
        return "No bullet has this id. Only the summary and the bullets can be reworded."
    role = edit.id.rpartition(".")[0]
    if any(each not in bullets - {edit.id} or each.rpartition(".")[0] != role for each in edit.merges):
        return "Only other bullets of the same role can be merged into it."
    if edit.leave_out:
        return None
    if not plain(edit.text):
        return "It is empty."
    return "It has a line break. Give one line." if edit.text.splitlines() != [edit.text] else None
