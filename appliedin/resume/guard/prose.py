"""Vets a draft essay or cover letter, sentence by sentence."""

import re

from appliedin.resume.guard import stock
from appliedin.resume.guard.characters import odd_character, plain
from appliedin.resume.guard.claims import claim_objection
from appliedin.resume.guard.evidence import Evidence, keys, sentences
from appliedin.resume.guard.finding import Finding
from appliedin.resume.guard.framing import in_context
from appliedin.resume.guard.line import LONGEST_LINE, parsed
from appliedin.resume.guard.tokens import Token
from appliedin.resume.schema import Resume

LONGEST_DRAFT = 20_000  # Characters.
_MEMORY = 6  # How many sentences back "there" may point.


def unsupported(
    text: str, resume: Resume, notes: str, posting_text: str, company: str, title: str
) -> list[Finding]:
    """The resume and the notes vouch for the person; the posting vouches only for the employer."""
    if len(text) > LONGEST_DRAFT:
        return [
            Finding(
                text=text[:80],
                reason=f"A draft of over {LONGEST_DRAFT:,} characters is too long. Shorten it.",
            )
        ]
    letter = _Letter(resume, notes, posting_text, company, title)
    parts = sentences(text)
    reasons = ((part, letter.objection(part, parts[max(0, i - _MEMORY) : i])) for i, part in enumerate(parts))
    return [Finding(text=sentence, reason=reason) for sentence, reason in reasons if reason]


class _Letter:
    def __init__(self, resume: Resume, notes: str, posting_text: str, company: str, title: str) -> None:
        self.evidence = Evidence(resume, notes)
        self.posting = [
            set(keys(sentence)) for sentence in sentences(posting_text) if len(sentence) < LONGEST_LINE
        ]
        self.posted = set().union(*self.posting)
        self.company, self.title = plain(company), plain(title)
        basics = resume.basics
        self.signature = [
            plain(part) for part in (basics.name, basics.email, basics.phone, basics.url) if part
        ]
        self.characters = "".join({*self.evidence.text, *posting_text, *company, *title, *basics.name})

    def objection(self, sentence: str, earlier: list[str]) -> str | None:
        if len(sentence) > LONGEST_LINE:
            return "This sentence is too long to check. Split it."
        if reason := odd_character(self.characters, sentence):
            return reason
        text = self._generic(sentence)
        if not keys(text) or self._needs_no_evidence(text, ""):
            return None
        text = in_context(text, [self._generic(before[:LONGEST_LINE]) for before in earlier], self.evidence)
        return claim_objection(text, self.evidence, self._needs_no_evidence)

    def _generic(self, text: str) -> str:
        """The text with the job's title, the employer's name and the signature put as common words."""
        text = plain(text).replace("I'd ", "I would ").replace("I'm ", "I am ")
        for part in self.signature:
            text = text.replace(part, "")
        if self.title:
            title = re.escape(self.title)
            text = re.sub(rf"(?i)\b{title}(?= (?:role|position|opening|job|vacancy|opportunity))", "", text)
            text = re.sub(
                rf"(?i)\b({stock.APPLYING}) {title}",
                r"\1 role",
                text,
            )
        if self.company and not any(place.name == self.company for place in self.evidence.places):
            text = re.sub(rf"(?<!\w){re.escape(self.company)}(?:'s)?(?!\w)", "your", text)
        return " ".join(re.sub(r"\bas (?:an? )?role\b", "in the role", text).split())

    def _needs_no_evidence(self, piece: str, joint: str) -> bool:
        if stock.OFFER.search(piece) or (stock.TERMS.search(piece) and stock.SELF.search(piece)):
            return False
        if _is_courtesy(piece):
            return not joint or bool(
                re.match(r"(?i)I\b|which\b|it\b|th(?:is|at)\b|would\b|look\b|hope\b", piece)
            )
        if denied := stock.DENIAL.fullmatch(piece):
            return not set(keys(denied[1])) & self.evidence.vocabulary
        if wish := stock.WISH.match(piece):
            return self._is_harmless(piece[wish.end() :], wish=True)
        if joint and not re.match(r"(?i)your?\b|the (?:role|posting|position|focus)\b|which\b", piece):
            return False
        rest, felt = stock.FEELING.subn(" ", piece)
        if not self._is_harmless(rest, wish=bool(felt)):
            return False
        employer = re.search(r"(?i)\byour?\b|\b(?:the|this) (?:role|posting|position|job|company)\b", piece)
        facts = any(word.name or word.kind == "number" for word in parsed(rest).words)
        return bool(
            employer
            or felt
            or (
                stock.FINITE.search(piece)
                and not facts
                and not re.match(r"(?i)(?:it|th(?:is|at|ese|ey))\b", piece)
            )
        )

    def _is_harmless(self, text: str, wish: bool) -> bool:
        """Whether it says nothing of the person's record, and of the employer only what the posting says."""
        if not all(self._is_own(owned) for owned in stock.OWN.findall(text)):
            return False
        rest = stock.FEELING.sub(" ", stock.OWN.sub("this ", text))
        words = [word for word in parsed(rest).words if not _is_polite(word)]
        about_posting = re.match(r"(?i)your? |the (?:role|posting|position) ", rest.strip()) and not wish
        if (
            stock.SELF.search(rest)
            or (wish and stock.ASSERTION.search(rest))
            or (stock.BOAST.search(rest) and not about_posting)
        ):
            return False
        if any(
            word.form == "past" and parsed(rest).is_verb(word) and word.key not in self.posted
            for word in words
        ):
            return False
        facts = [word for word in words if word.name or word.kind == "number"]
        if not all(self._is_posted(word, rest) for word in facts):
            return False
        if stock.MATCH.search(text) and not self._are_known(words, facts):
            return False
        unknown = [word for word in words if word.key not in self.posted]
        return len(unknown) <= (max(4, len(words) // 2) if wish else len(words) // 3)

    def _are_known(self, words: list[Token], facts: list[Token]) -> bool:
        """What is said to match the person's background is a claim about that background."""
        strange = [word for word in words if word.key not in self.evidence.vocabulary]
        return not set(strange) & set(facts) and 2 * len(strange) < max(1, len(words))

    def _is_posted(self, word: Token, text: str) -> bool:
        """A figure must stand in the posting beside what it counts."""
        after = parsed(text).beside(word, 1)
        wanted = {word.key, after.key} if word.kind == "number" and after.kind == "word" else {word.key}
        return any(wanted <= sentence for sentence in self.posting)

    def _is_own(self, owned: str) -> bool:
        if _is_courtesy(owned):
            return True
        named = re.sub(r"(?i)^(.+?) (experience|background|skills)$", r"experience with \1", owned)
        return claim_objection(named, self.evidence) is None


def _is_polite(word: Token) -> bool:
    return word.text.lower() in ("your", "you") or word.among("courtesy")


def _is_courtesy(text: str) -> bool:
    if stock.GREETING.match(text):
        text = text.lower()
    elif stock.RECORD.search(text):
        return False
    return all(_is_polite(word) for word in parsed(text).words)
