"""Vets a draft essay or cover letter, sentence by sentence."""

import re

from appliedin.resume.guard.characters import odd_character, plain
from appliedin.resume.guard.claims import claim_objection
from appliedin.resume.guard.evidence import Evidence, keys, sentences
from appliedin.resume.guard.finding import Finding
from appliedin.resume.guard.line import LONGEST_LINE, parsed
from appliedin.resume.guard.tokens import Token
from appliedin.resume.schema import Resume

LONGEST_DRAFT = 20_000  # Characters.

_SELF = re.compile(r"\bI\b|\b(?:[Mm]y|[Mm]e|[Mm]ine|[Mm]yself|[Ww]e|[Oo]ur)\b")
_WISH = re.compile(
    r"(?i)(?:(?:that|this) is why |and |so )?I(?:'d| would| will)? (?:also |really |particularly )?"
    r"(?:like|love|welcome|hope|want|look forward|admire|appreciate"
    r"|be (?:glad|happy|excited|pleased|delighted))\b"
    r"|(?:(?:that|this) is why )?I(?:'m| am| was) (?:also |very |particularly |especially )?"
    r"(?:excited|eager|keen|drawn|interested|glad|pleased|happy|delighted|writing|applying|curious|impressed)\b"
    r"|what (?:draws|attracts|excites|interests|appeals to) me\b"
)
_FEELING = re.compile(
    r"(?i)\b(?:appeals? to|interests?|excites?|draws?|drew|attracts?|attracted|matters? to"
    r"|resonates? with) me\b"
    r"|\bcaught my (?:eye|attention)\b|\bmy (?:application|resume|interest|career)\b"
    r"|\bI (?:would like to|want to|hope to|enjoy|care about|am looking for|believe|think)\b"
    r"|\bI (?:could|can) (?=help|contribute|support|bring)"
)
_OWN = re.compile(
    r"(?i)\bmy (.+?)(?= to (?:your|the|this|a|help|support|[A-Z])"
    r"| (?:would|could|can|will|is|are|has|match\w*|fit\w*|align\w*)\b|$)"
)
_BOAST = re.compile(
    r"(?i)\b(?:as (?:an?|someone)|having|being|after \w+ing|again|continue \w+ing|keep \w+ing|return to|"
    r"expertise|track record|years|decades?"
    r"|(?:bring|apply|offer|put|share|use|leverage)(?:ing)? (?!my\b|th(?:is|at|ese|e same)\b|for\b|to\b))"
)
_DENIAL = re.compile(r"I have(?: not|n't| never)(?: yet)? (?:worked (?:with|in)|used) ([\w+#.]+)(?: yet)?")
_ASSERTION = re.compile(r"(?i)\b(?:say|tell you|report|note|confirm|mention|add)\b|\bshare that\b")
_GREETING = re.compile(r"(?i)(?:dear|hello|hi|to whom|best|kind|warm|yours|sincerely|re:)\b")
# Courteous words make a claim too, when they are in the past or name a position: "I hired the team".
_RECORD = re.compile(
    r"(?i)\b(?:manager|recruiter|committee|hiring|hired?)\b|\bexperience (?:in|with|of|as)\b"
    r"|\b(?:I|we)(?:'ve| have| had)\b(?! attached| enclosed)"
    r"|\b(?:I|we) (?:\w+ed|was|did|met|spoke|wrote|grew|made)\b"
)
_APPLYING = r"(?:position|role|post) of|(?:join\w*|appl\w+) [^,.]*?\b(?:as|for)(?: an?| the| your)?"
_FINITE = re.compile(r"(?i)\b(?:is|are|needs?|seeks?|asks?|calls?|wants?|matters?|would|can|should|must)\b")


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
    reasons = ((sentence, letter.objection(sentence)) for sentence in sentences(text))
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

    def objection(self, sentence: str) -> str | None:
        if len(sentence) > LONGEST_LINE:
            return "This sentence is too long to check. Split it."
        if reason := odd_character(self.characters, sentence):
            return reason
        text = self._generic(plain(sentence))
        if not keys(text) or self._needs_no_evidence(text, ""):
            return None
        return claim_objection(text, self.evidence, self._needs_no_evidence)

    def _generic(self, text: str) -> str:
        """The text with the job's title, the employer's name and the signature put as common words."""
        for part in self.signature:
            text = text.replace(part, "")
        if self.title:
            title = re.escape(self.title)
            text = re.sub(rf"(?i)\b{title}(?= (?:role|position|opening|job|vacancy|opportunity))", "", text)
            text = re.sub(
                rf"(?i)\b({_APPLYING}) {title}",
                r"\1 role",
                text,
            )
        if self.company and not any(place.name == self.company for place in self.evidence.places):
            text = re.sub(rf"(?<!\w){re.escape(self.company)}(?:'s)?(?!\w)", "your", text)
        return " ".join(re.sub(r"\bas (?:an? )?role\b", "in the role", text).split())

    def _needs_no_evidence(self, piece: str, joint: str) -> bool:
        if _is_courtesy(piece):
            return not joint or bool(
                re.match(r"(?i)I\b|which\b|it\b|th(?:is|at)\b|would\b|look\b|hope\b", piece)
            )
        if denied := _DENIAL.fullmatch(piece):
            return not set(keys(denied[1])) & self.evidence.vocabulary
        if wish := _WISH.match(piece):
            return self._is_harmless(piece[wish.end() :], wish=True)
        if joint and not re.match(r"(?i)your?\b|the (?:role|posting|position)\b|which\b", piece):
            return False
        rest, felt = _FEELING.subn(" ", piece)
        if not self._is_harmless(rest, wish=bool(felt)):
            return False
        employer = re.search(r"(?i)\byour?\b|\b(?:the|this) (?:role|posting|position|job|company)\b", piece)
        facts = any(word.name or word.kind == "number" for word in parsed(rest).words)
        return bool(
            employer
            or felt
            or (
                _FINITE.search(piece)
                and not facts
                and not re.match(r"(?i)(?:it|th(?:is|at|ese|ey))\b", piece)
            )
        )

    def _is_harmless(self, text: str, wish: bool) -> bool:
        """Whether it says nothing of the person's record, and of the employer only what the posting says."""
        if not all(self._is_own(owned) for owned in _OWN.findall(text)):
            return False
        rest = _FEELING.sub(" ", _OWN.sub("this ", text))
        words = [word for word in parsed(rest).words if not _is_polite(word)]
        about_posting = re.match(r"(?i)your? |the (?:role|posting|position) ", rest.strip()) and not wish
        if (
            _SELF.search(rest)
            or (wish and _ASSERTION.search(rest))
            or (_BOAST.search(rest) and not about_posting)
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
        unknown = [word for word in words if word.key not in self.posted]
        return len(unknown) <= (max(4, len(words) // 2) if wish else len(words) // 3)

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
    if _GREETING.match(text):
        text = text.lower()
    elif _RECORD.search(text):
        return False
    return all(_is_polite(word) for word in parsed(text).words)
