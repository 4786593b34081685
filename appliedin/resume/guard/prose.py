"""The verdict on each sentence of a summary, an essay or a letter."""

import re
from collections.abc import Iterator

from appliedin.phrases import matcher, pattern
from appliedin.resume.guard.characters import disguise, odd_character, plain
from appliedin.resume.guard.contradictions import contradictions
from appliedin.resume.guard.false_names import false_offers, missing_names, names, new_words
from appliedin.resume.guard.false_numbers import false_numbers
from appliedin.resume.guard.fixed_sentences import fixed_sentence_proof, is_framing
from appliedin.resume.guard.rewording.proof import LONGEST_LINE
from appliedin.resume.guard.sentence_proof import proof_of, restates
from appliedin.resume.guard.subjects import NAME, SentencePart, Subject, roles_named, sentence_parts
from appliedin.resume.guard.terms import explaining
from appliedin.resume.guard.unmarked_names import unmarked_names
from appliedin.resume.guard.verdict import Finding, Judgement
from appliedin.resume.language import language_of
from appliedin.resume.sources import CareerRecord, EmployerRecord, Fact, FactKind, sentences

LONGEST_DRAFT = 20_000  # Characters.

# These need no citation: a sentence that uses one is given it as a source.
_STANDING: tuple[FactKind, ...] = ("title", "heading", "skill", "credential", "unfinished")


class ProseGuard:
    """Judges one text's sentences in order, since "there" and "it" point back.

    The record vouches for the person, and `employer` for the employer alone. With no `employer`, what is
    said of one cannot be checked, and is unverified.
    """

    def __init__(
        self, record: CareerRecord, employer: EmployerRecord | None = None, *, summary: bool = False
    ) -> None:
        self._record, self._employer, self._summary = record, employer, summary
        self._posted = list(employer.facts.values()) if employer else []
        self._own = list(record.facts.values())
        self._all_text = " ".join(
            [record.resume.basics.name, *(fact.text for fact in self._own + self._posted)]
        )
        self._posted_names = frozenset(name for fact in self._posted for name in names(fact.text))
        self._place, self._subject = "", list[Subject]()
        self._last: list[Fact] | None = None

    def judge(self, sentence: str, cites: list[str] | None = None) -> Judgement:
        if len(sentence) > LONGEST_LINE:
            return Judgement(
                "refused", f"A sentence of over {LONGEST_LINE:,} characters is too long to check.", []
            )
        if reason := disguise(self._all_text, sentence):
            return Judgement("refused", reason, [])
        text = plain(sentence)
        if self._place:
            text = re.sub(
                rf"^{pattern('prose.same_place', 'en')},? (?=I )", lambda _: f"At {self._place}, ", text
            )
        known = self._record.facts | (self._employer.facts if self._employer else {})
        cited = [known[each] for each in dict.fromkeys(cites or []) if each in known]
        verdict, facts = self._judge(text, cited)
        self._last = facts
        proven = [fact for fact in facts if verdict.verdict == "supported" and fact.kind == "heading"]
        roles = roles_named(text, self._record) or [self._record.roles[fact.id] for fact in proven]
        self._place = next((role.name for role in roles), self._place)
        return verdict._replace(sources=[fact.source for fact in facts])

    def _judge(self, text: str, cited: list[Fact]) -> tuple[Judgement, list[Fact]]:
        points_back = bool(matcher("prose.points_back", "en").match(text))
        usual = "person" if self._summary else self._subject[-1] if points_back and self._subject else None
        parts = sentence_parts(text, self._record, self._employer, usual)
        self._subject = [part.about for part in parts[:1] if part.about != "nobody"]
        ordinary = not odd_character(self._all_text, text)
        if ordinary and (proof := proof_of(text, self._record)) and (not points_back or self._follows(proof)):
            return Judgement("supported", "", []), proof
        if proof := fixed_sentence_proof(text, self._record) or self._quoted_bullet(text):
            return Judgement("supported", "", []), proof
        if (ordinary and self._is_signature(text)) or (
            not self._summary and is_framing(text, self._employer)
        ):
            return Judgement("supported", "", []), []
        facts = self._sources(text, cited)
        if reason := next(self._faults(text, parts, cited), None):
            return Judgement("refused", reason, []), facts
        if ordinary and self._is_courtesy(text):
            return Judgement("supported", "", []), []
        if ordinary and (posted := self._posted_source(text)):
            return Judgement("supported", "", []), [posted]
        return Judgement("unverified", self._doubt(text, parts, facts), []), facts

    def _follows(self, proof: list[Fact]) -> bool:
        """A note that opens with "It" means the same only after the note that it followed."""
        earlier = self._own[max(0, self._own.index(proof[0]) - 1)]
        return self._last is None or earlier in self._last or proof[0] in self._last

    def _quoted_bullet(self, text: str) -> list[Fact]:
        """A bullet in a list, word for word, under the role that was last named."""
        named = {entry for entry, role in self._record.roles.items() if self._place in ("", role.name)}
        bullets = (fact for fact in self._record.of_kind("bullet") if fact.entry in named)
        return [fact for fact in bullets if re.sub(r"^\W+ ", "", text) in sentences(plain(fact.text))][:1]

    def _is_signature(self, text: str) -> bool:
        basics = self._record.resume.basics
        return text in map(plain, (basics.name, basics.email, basics.phone, basics.url)) or not re.search(
            r"\w", text
        )

    def _is_courtesy(self, text: str) -> bool:
        """A greeting, thanks or "I am applying for", with the posting's names. A summary has none."""
        for name in (self._employer.title, self._employer.name) if self._employer else ():
            text = re.sub(re.escape(plain(name)), "X", text, flags=re.IGNORECASE) if name.strip() else text
        name = NAME
        if self._employer:
            posted = {word for fact in self._posted for word in re.findall(r"\b[A-Z]\w*", fact.text)}
            word = f"(?:{'|'.join(['X', pattern('prose.form_of_address'), *sorted(posted)])})"
            name = rf"{word}(?:(?:[ /-]| (?:of|and|&) ){word}){{0,5}}"
        courtesy = pattern("prose.courtesy").replace("NAME", name)
        return not self._summary and bool(re.fullmatch(courtesy, text.rstrip(".,!:"), re.IGNORECASE))

    def _sources(self, text: str, cited: list[Fact]) -> list[Fact]:
        facts = cited or explaining(text, self._own + self._posted)
        for name in missing_names(names(text), facts):
            if missing_names([name], facts):
                facts = (
                    facts
                    + [
                        fact for fact in self._record.of_kind(*_STANDING) if not missing_names([name], [fact])
                    ][:1]
                )
        return facts

    def _faults(self, text: str, parts: list[SentencePart], cited: list[Fact]) -> Iterator[str]:
        if language_of(text * 3) != "en":
            # Whom a sentence speaks of is read in English alone, so any source will do for a fact.
            parts = [SentencePart(text, "employer", opens=True)]
        yield from false_offers(text, self._own)
        for part in parts:
            found = names(part.text, mid_sentence=not part.opens, known=self._posted_names)
            if part.about == "person":
                found += unmarked_names(part.text, mid_sentence=not part.opens)
                yield from contradictions(
                    part.text, found, self._usable(part.text, cited), self._record, sentence=text
                )
            elif self._employer and (part.about == "employer" or matcher("prose.greeting", "en").match(text)):
                everything = self._posted + self._own
                found = [name for name in found if not matcher("prose.addressee", "en").search(name)]
                yield from (
                    f'The posting does not name "{name}".' for name in missing_names(found, everything)
                )
                years = self._record.years(self._record.roles.values())
                context = " ".join([text, *(fact.text for fact in cited)])
                yield from false_numbers(part.text, everything, years, context)

    def _usable(self, text: str, cited: list[Fact]) -> list[Fact]:
        """What it cites, less whatever belongs to another job than the one that it names."""
        facts = [fact for fact in self._own if not cited or fact in cited or fact.kind in _STANDING]
        named = {role.id for role in roles_named(text, self._record)}
        if not named or matcher("prose.other_times", "en").search(text):
            return facts
        elsewhere = self._record.roles.keys() - named
        return [fact for fact in facts if fact.entry not in elsewhere and fact.kind != "skill"]

    def _posted_source(self, text: str) -> Fact | None:
        """For "Acme builds ovens": the line of the posting that says so of Acme."""
        name = plain(self._employer.name) if self._employer else ""
        if (
            not name
            or not text.startswith(f"{name} ")
            or re.search(rf"\b{pattern('prose.first_person', 'en')}\b", text)
        ):
            return None
        lines = (fact for fact in self._posted if plain(fact.text).startswith(f"{name} "))
        return next((fact for fact in lines if restates(text, [fact.text])), None)

    def _doubt(self, text: str, parts: list[SentencePart], facts: list[Fact]) -> str:
        if not self._employer and all(part.about == "employer" for part in parts):
            return "It states a wish or speaks of the employer, which your resume and notes cannot show."
        if not facts:
            return "No source says this."
        if text in (plain(fact.text) for fact in facts):
            return "These are your words, but they point back to a different sentence here."
        words = ", ".join(
            f'"{word}"' for word in new_words(text, facts + self._record.of_kind(*_STANDING))[:4]
        )
        return (
            f"Its sources do not say {words}."
            if words
            else "It puts its sources' words together in a new way."
        )


def prose_findings(text: str, record: CareerRecord, employer: EmployerRecord | None = None) -> list[Finding]:
    """One for each sentence that is not supported."""
    guard = ProseGuard(record, employer)
    judged = ((sentence, guard.judge(sentence)) for sentence in sentences(text))
    return [
        Finding(text=sentence, reason=found.reason, verdict=found.verdict)
        for sentence, found in judged
        if found.verdict != "supported"
    ]
