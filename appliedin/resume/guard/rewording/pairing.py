"""Pairs each word of a rewrite with the word of the source that supports it."""

from collections.abc import Iterable

from appliedin.resume.guard.rewording.clauses import ParsedLine, Phrase, VerbClause
from appliedin.resume.guard.rewording.lexicon import supports
from appliedin.resume.guard.rewording.tokens import Token

_MOST_OPTIONS = 8  # Keeps a line that repeats one word quick.


class Pairing:
    """`origin` gives a rewritten word's source word, and `copies` a source word's rewritten ones."""

    def __init__(self, source: ParsedLine, rewrite: ParsedLine) -> None:
        self.source, self.rewrite = source, rewrite
        self.origin: dict[Token, Token] = {}
        options = {word: self._options(word) for word in rewrite.words}
        for word in sorted(rewrite.words, key=lambda word: self._doubt(word, options[word])):
            self._choose(word, options[word])
        for word in rewrite.words:
            self._choose(word, options[word])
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
        """The source clause that a rewritten word comes from."""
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
        was_verb, is_verb = self.source.is_verb(old), self.rewrite.is_verb(new)
        if was_verb and self._is_promotion(old, new):
            return False
        if is_verb and new.among("carry") and old.among("change"):
            return {"from", "to"} <= {phrase.role for phrase in self.rewrite.clause[new].phrases}
        if not (was_verb and is_verb) and supports(old.key, new.key, verbs=False):
            return True
        # As nouns, "lead" and "head" or "design" and "plan" are not equal.
        is_verbal = was_verb or is_verb or bool({old.form, new.form} & {"past", "ing"})
        return supports(old.key, new.key, verbs=True) and (is_verbal or not old.among("lead", "make", "help"))

    def _is_promotion(self, verb: Token, new: Token) -> bool:
        """Whether a word that is usually equal to the verb claims more with this object.

        To lead a project is to manage it, but a team that one leads may report to someone else. To run assays
        is not to oversee them, and to complete a course is not to deliver it.
        """
        phrases = [phrase for phrase in self.source.clause[verb].phrases if not phrase.fronted]
        if new.among("title") and not self.rewrite.is_verb(new):
            return True
        if any(
            word.among("schooling") for phrase in phrases[:2] for word in phrase.tokens
        ) and _only_first_is("learner", verb, new):
            return True
        things = [phrase.tokens[-1] for phrase in phrases[:1]]
        if any(thing.among("chore") for thing in things) and _only_first_is("charge", new, verb):
            return True
        is_of_people = any(thing.actor or thing.among("group") for thing in things)
        return is_of_people and verb.among("lead") and _only_first_is("boss", new, verb)

    def _doubt(self, word: Token, options: list[Token]) -> tuple[int, int]:
        """Words with one sure source are paired first."""
        return sum(option.key == word.key for option in options) != 1, len(options)

    def _choose(self, word: Token, options: list[Token]) -> None:
        self.origin.pop(word, None)
        if len(options) == 1:
            self.origin[word] = options[0]
        elif options:
            self.origin[word] = max(options, key=lambda option: self._score(word, option))

    def _score(self, word: Token, option: Token) -> float:
        """Prefers the source word with the same spelling, and with neighbours that are paired alike."""
        score = 3.0 * (word.key == option.key) + (self.rewrite.is_verb(word) == self.source.is_verb(option))
        score += 1.5 * (word.text.lower() == option.text.lower())
        score += 0.5 * (self.rewrite.beside(word, -1).key == self.source.beside(option, -1).key)
        for other, origin in self.origin.items():
            if origin is option:
                score -= 5
            else:
                score += min(_closeness(self.rewrite, word, other), _closeness(self.source, option, origin))
        return score


def _only_first_is(word_class: str, member: Token, other: Token) -> bool:
    return member.among(word_class) and not other.among(word_class)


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
