"""Pairs each word of a rewrite with the word of the source that supports it."""

from collections.abc import Iterable

from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase, VerbClause
from appliedin.resume.guard.rewording.lexicon import known_verb, supports, supports_with
from appliedin.resume.guard.rewording.tokens import Token

_MOST_OPTIONS = 8  # Keeps a line that repeats one word quick.


class Pairing:
    def __init__(self, source: ParsedLine, rewrite: ParsedLine) -> None:
        self.source, self.rewrite = source, rewrite
        self.origin: dict[Token, Token] = {}
        options = {word: self._options(word) for word in rewrite.words}
        for word in sorted(rewrite.words, key=lambda word: self._doubt(word, options[word])):
            self._choose(word, options[word])
        for word in rewrite.words:
            self._choose(word, options[word])
        self._drop_borrowed_verbs()
        self.copies: dict[Token, list[Token]] = {}
        for word in rewrite.words:
            if word in self.origin:
                self.copies.setdefault(self.origin[word], []).append(word)

    def paired(self, words: Iterable[Token]) -> list[Token]:
        return [word for word in words if word in self.origin]

    def kept(self, words: Iterable[Token]) -> list[Token]:
        return [word for word in words if word in self.copies]

    def nouns(self, phrase: Phrase) -> list[Token]:
        """A rewritten phrase's words that were also in a phrase of the source."""
        return [word for word in self.paired(phrase.tokens) if self.origin[word] in self.source.phrase]

    def home(self, word: Token) -> VerbClause:
        return self.source.clause[self.origin[word]]

    def counterpart(self, clause: VerbClause) -> VerbClause | None:
        """The source clause that a rewritten clause restates."""
        words = self.paired(clause.verbs) or self.paired(clause.tokens)
        return self.home(words[0]) if words else None

    def _options(self, word: Token) -> list[Token]:
        options = [other for other in self.source.words if self._supports(other, word)]
        here = self.rewrite.position[word]
        return sorted(options, key=lambda other: abs(self.source.position[other] - here))[:_MOST_OPTIONS]

    def _supports(self, old: Token, new: Token) -> bool:
        if old.kind != new.kind:
            return False
        if old.key == new.key:
            return _same_name(old, new)
        if old.kind != "word" or (old.name and old.text.isupper()) or (new.name and not old.name):
            return False
        if old.name and not self.source.is_verb(old):
            return False
        if self.source.is_verb(old) and new.among("title") and not self.rewrite.is_verb(new):
            return False
        both_verbs = self.source.is_verb(old) and self.rewrite.is_verb(new)
        if both_verbs and old.among("learner") and not new.among("learner") and self._is_schooling(old):
            return False
        if (
            self.source.is_verb(old)
            and new.among("charge")
            and not old.among("charge")
            and self._is_chore(old)
        ):
            return False
        if old.among("lead") and new.among("boss") and not old.among("boss") and self._is_of_people(old):
            return False
        if self.source.is_verb(old) and self._same_action(old, new):
            return True
        if not both_verbs and supports(old.key, new.key, verbs=False):
            return True
        verbal = (
            self.source.is_verb(old) or self.rewrite.is_verb(new) or {old.form, new.form} & {"past", "ing"}
        )
        return supports(old.key, new.key, verbs=True) and bool(
            verbal or not old.among("lead", "make", "help")
        )

    def _same_action(self, old: Token, new: Token) -> bool:
        """Whether the verbs are equal here, though they are not everywhere."""
        phrases = [phrase for phrase in self.source.clause[old].phrases if not phrase.fronted]
        if self.rewrite.is_verb(new) and _is_plainer(old, new, phrases):
            return True
        further = phrases[1:] and (
            phrases[1].listed or phrases[1].role == "of" or phrases[0].tokens[-1].measure
        )
        things = phrases[: 2 if further else 1]
        return any(supports_with(old.key, new.key, thing.tokens[-1].key) for thing in things)

    def _is_chore(self, verb: Token) -> bool:
        """To run assays is to do them, and no sign of being in charge."""
        return any(phrase.tokens[-1].among("chore") for phrase in self.source.clause[verb].phrases[:1])

    def _is_of_people(self, verb: Token) -> bool:
        """To lead a project is to manage it, but a team that one leads may report to someone else."""
        objects = [phrase.tokens[-1] for phrase in self.source.clause[verb].phrases if not phrase.fronted]
        return any(word.actor or word.among("group") for word in objects[:1])

    def _is_schooling(self, verb: Token) -> bool:
        phrases = self.source.clause[verb].phrases
        return any(word.among("schooling") for phrase in phrases[:2] for word in phrase.tokens)

    def _doubt(self, word: Token, options: list[Token]) -> tuple[int, int]:
        return sum(option.key == word.key for option in options) != 1, len(options)

    def _choose(self, word: Token, options: list[Token]) -> None:
        self.origin.pop(word, None)
        if len(options) == 1:
            self.origin[word] = options[0]
        elif options:
            self.origin[word] = max(options, key=lambda option: self._score(word, option))

    def _score(self, word: Token, option: Token) -> float:
        score = 3.0 * (word.key == option.key) + (self.rewrite.is_verb(word) == self.source.is_verb(option))
        score += 1.5 * (word.text.lower() == option.text.lower())
        score += 0.5 * (self.rewrite.beside(word, -1).key == self.source.beside(option, -1).key)
        for other, origin in self.origin.items():
            if origin is option:
                score -= 5
            else:
                score += min(_closeness(self.rewrite, word, other), _closeness(self.source, option, origin))
        return score

    def _drop_borrowed_verbs(self) -> None:
        """In "provided training", "provided" is no second copy of some other verb."""
        for word in [word for word in self.origin if word.among("light", "make")]:
            clause = self.rewrite.clause[word]
            others = [self.origin[other] for other in self.paired(clause.tokens) if other is not word]
            if (
                word in clause.verbs
                and word.key != self.origin[word].key
                and others
                and self.source.clause[others[0]] is not self.home(word)
            ):
                homes = {self.source.clause[other] for other in others}
                if self.home(word) not in homes and any(self.source.is_verb(other) for other in others):
                    del self.origin[word]


def _is_plainer(old: Token, new: Token, phrases: list[Phrase]) -> bool:
    """Whether the new verb leaves the meaning to what follows it, as in "made visits" and "took it to 9"."""
    if new.among("modest"):
        return old.among("hands-on")
    if new.among("doing"):
        return old.among("doing") and any(known_verb(phrase.tokens[-1].key) for phrase in phrases[:1])
    measured = any(phrase.role == "to" and phrase.tokens[0].kind == "number" for phrase in phrases)
    return measured and old.among("change") and new.among("shift")


def _same_name(old: Token, new: Token) -> bool:
    """A name is not a form of a common word: "reacted" does not support "React"."""
    if old.name == new.name or " " in old.text + new.text or old.text[:2].isupper() or new.text[:2].isupper():
        return True
    return old.text.lower().removesuffix("s") == new.text.lower().removesuffix("s") or not new.name


def _closeness(line: ParsedLine, one: Token, other: Token) -> float:
    if line.clause[one] is not line.clause[other]:
        return 0
    if one in line.phrase and line.phrase[one] is line.phrase.get(other):
        return 3 + (abs(line.position[one] - line.position[other]) == 1)
    return 1.5 if line.item[one] == line.item[other] else 1


def quoted(words: Iterable[Token]) -> str:
    texts: list[str] = []
    for word in words:
        texts += [word.text] if texts[-1:] != [word.text] else []
    return f'"{" ".join(texts)}"'
