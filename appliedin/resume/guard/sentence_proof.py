"""Proves a sentence of a summary or a letter, by cutting it into claims that each restate one fact."""

import re
from functools import cache

from appliedin.phrases import pattern, phrases
from appliedin.resume.guard.characters import plain
from appliedin.resume.guard.rewording.proof import parsed, unsupported_in
from appliedin.resume.guard.subjects import name_pattern
from appliedin.resume.guard.terms import keys
from appliedin.resume.sources import CareerRecord, Fact, Position, degree_name, is_finished, sentences

MOST_CLAIMS = 12  # In one sentence.

_JOINT = re.compile(r"([,;] (?:and |where |who |with )?| (?:and|who|with|where) )")


def _any(key: str) -> str:
    return pattern(f"prose.{key}", "en")


def proof_of(sentence: str, record: CareerRecord) -> list[Fact] | None:
    """The facts that say it. "At Acme, I cut costs 9% and trained 4 staff" needs two bullets of Acme's."""
    text = plain(sentence).rstrip(".!")
    for fact in record.of_kind("summary", "note"):
        lines = sentences(fact.text)
        lines += [re.split(r",? because ", line)[0] for line in lines if " because " in line]
        if restates(text, lines) or restates(_subject_first(text), list(map(_subject_first, lines))):
            return [fact]
    rest, roles = _without_role(text, record)
    parts = _JOINT.split(rest)
    if len(parts) > 2 * MOST_CLAIMS:
        return None
    headings = [record.facts[role.id] for role in roles]
    since = "|".join(f"since {role.start[:4]}" for role in roles if role.current and role.start[:4].isdigit())
    if roles and re.fullmatch(rf"(?i){_any('only_employed')} ?(?:{since})?", rest):
        return headings

    @cache
    def proven(start: int) -> list[Fact] | None:
        joint = parts[start - 1].strip(" ,") if start else "start"
        for end in range(len(parts), start, -2):
            found = _claim("".join(parts[start:end]), joint, record, roles)
            if found and (later := [] if end == len(parts) else proven(end + 1)) is not None:
                return found + later
        return None

    found = proven(0)
    return list(dict.fromkeys(headings + found)) if found else None


def restates(claim: str, lines: list[str]) -> bool:
    """Whether one line, on its own, supports the claim."""
    wanted = set(keys(claim))
    likely = [line for line in lines if 3 * len(wanted & set(keys(line))) >= len(wanted)]
    return bool(wanted) and any(unsupported_in(line, claim) is None for line in likely)


def _subject_first(text: str) -> str:
    """ "In May, I plan to move" as "I plan to move in May"."""
    found = re.fullmatch(rf"((?i:{_any('movable')}) [^,]+?),? (I [^,]+?)\.?", text)
    return f"{found[2]} {found[1][0].lower()}{found[1][1:]}" if found else text


def _without_role(text: str, record: CareerRecord) -> tuple[str, list[Position]]:
    """The sentence less "at EMPLOYER" and "as TITLE", and the roles that it is then about."""
    present = re.search(rf"(?i)\b{_any('present')}", text)
    for titled in (True, False):
        roles = [role for role in record.roles.values() if role.name and (role.title or not titled)]
        for role in (role for role in roles if role.current or not present):
            short = "|intern" * role.title.lower().endswith(" intern")
            short += f"|(?-i:{''.join(re.findall('[A-Z]', role.title))})" * (
                role.title.istitle() and " " in role.title
            )
            title = rf"(?:as )?(?:an? |the )?(?:{re.escape(role.title)}{short})"
            place = rf"(?:at|with|for) (?:the )?{name_pattern(role)}"
            held = rf"{title},? {place}|{place}(?: as|, where I (?:am|was)) {title}"
            held = held if titled else rf"{place}|\({name_pattern(role)}\)$"
            rest, count = re.subn(rf"(?i)(?:^| ){_any('in_role')}?(?:{held})(?!\w),?", " ", text, count=1)
            if count:
                same = [role] if titled else [other for other in roles if other.name == role.name]
                return " ".join(rest.split()).strip(" ,"), same
    rest, count = re.subn(rf"(?i)^{_any('current_role')},? (?=I )", "", text)
    current = [role for role in record.roles.values() if role.current and role.id.startswith("work")]
    return (rest, current) if count and current else (text, [])


def _claim(piece: str, joint: str, record: CareerRecord, roles: list[Position]) -> list[Fact]:
    claim = re.sub(rf"(?i)^(?:{_any('opener')},? )*{_any('subject')}?", "", piece)
    if roles and joint == "start" and re.fullmatch(rf"(?i){_any('only_employed')}", piece):
        return [record.facts[roles[0].id]]
    if not claim:
        return []
    if not roles and (found := _standing(claim, joint, record)):
        return found
    # A trailing "cutting costs" would tie two achievements together, and a bare noun would join a list.
    clause = parsed(claim).clauses[0]
    is_action = clause.verbs and clause.verbs[0].form != "ing" and not any(p.fronted for p in clause.phrases)
    if joint == "with" or not (is_action or joint == "start"):
        return []
    facts = [
        fact for fact in record.of_kind("bullet", "other") if not roles or fact.entry in {r.id for r in roles}
    ]
    if re.search(r"(?i)\b(?:currently|now)\b", piece):
        facts = [fact for fact in facts if fact.entry in record.roles and record.roles[fact.entry].current]
    facts += [] if roles else record.of_kind("summary", "note")
    return next(([fact] for fact in facts if restates(claim, sentences(fact.text))), [])


def _standing(claim: str, joint: str, record: CareerRecord) -> list[Fact]:
    """A title, listed skills, a degree, a certificate, or the end of a sentence of the summary."""
    resume, facts, said = record.resume, record.facts, keys(claim)
    titles = {role.id: role.title for role in record.roles.values()} | {"title": resume.basics.label}
    titles["summary"] = re.split(r" with | who |[,.]", resume.basics.summary)[0]
    for fact_id, title in titles.items() if joint in ("start", "and") else ():
        if title and said == keys(title):
            return [facts[fact_id]]
    listed, opened = re.subn(rf"(?i)^{_any('skilled')} ", "", claim)
    skills = {
        keys(name): f"skills.{at}"
        for at, group in enumerate(resume.skills)
        for name in group.keywords or [group.name]
    }
    items = [keys(item) for item in re.split(r",? and |, ", listed)]
    if opened and all(item and item in skills for item in items):
        return [facts[skills[item]] for item in items]
    held = keys(re.sub(rf"(?i)^{_any('holds')} ", "", claim))
    for fact_id, name in _credentials(record):
        if held and held == keys(name):
            return [facts[fact_id]]
    tails = [line.partition(" with ")[2] for line in sentences(resume.basics.summary)[:1]]
    # Years may lose their whole subject, but not part of it: the rest would then get all the years.
    tails += [
        brief[0] for tail in tails if (brief := re.match(r"(?i).*?\byears?(?: of)? experience\b", tail))
    ]
    whole = [tail for tail in tails if len(keys(tail)) <= len(said)]
    return [facts["summary"]] if joint in ("start", "with") and restates(claim, whole) else []


def _credentials(record: CareerRecord) -> list[tuple[str, str]]:
    found = []
    for index, study in enumerate(record.resume.education):
        names = (degree_name(study), study.study_type) if is_finished(study) else ()
        found += [
            (f"education.{index}", name + tail)
            for name in names
            if name
            for tail in ("", f" {study.institution}")
        ]
    for index, held in enumerate(record.resume.certificates):
        found += [
            (f"certificates.{index}", f"{held.name} {tail}")
            for tail in ("", held.issuer, *phrases("prose.credential", "en"))
            if held.name
        ]
    return found
