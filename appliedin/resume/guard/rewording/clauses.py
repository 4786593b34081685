"""A shallow parse: clauses round their verbs, phrases round their nouns."""

from dataclasses import dataclass, field

from appliedin.resume.guard.rewording.idioms import in_passive, with_verbal_prepositions
from appliedin.resume.guard.rewording.normalize import tokenize
from appliedin.resume.guard.rewording.tokens import Token, at
from appliedin.resume.guard.rewording.verbs import is_aside, link_of

# Prepositions that say in what capacity a thing was done.
SETTINGS = ("as", "among", "under", "during")
# Those that say by what means.
MEANS = ("through", "via", "by", "with", "using")


@dataclass(eq=False)
class Phrase:
    role: str  # Its preposition; empty for an object.
    item: int  # Phrases between two commas or "and"s share an item.
    listed: bool = False  # Follows a comma or "and", and so borrows its role.
    fronted: bool = False  # Stands before the verb.
    article: str = ""
    tokens: list[Token] = field(default_factory=list)


@dataclass(eq=False)
class VerbClause:
    link: str = "own"  # Or how it hangs on its parent: "by", "to", "result", "that", or a preposition.
    parent: "VerbClause | None" = None
    sibling: "VerbClause | None" = None  # The clause that "and" joins it to, in the same form.
    verbs: list[Token] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    tokens: list[Token] = field(default_factory=list)
    refers_back: bool = False  # Has "it" or "them".

    @property
    def root(self) -> "VerbClause":
        return self.parent.root if self.parent else self

    @property
    def is_outcome(self) -> bool:
        return any(verb.among("change", "outcome") for verb in self.verbs)


class ParsedLine:
    """ "Cut costs by 8% by automating billing" is "cut | costs | by 8%" with a "by" clause under it."""

    def __init__(self, text: str) -> None:
        self.tokens = with_verbal_prepositions(in_passive(tokenize(text)))
        self.words = [token for token in self.tokens if token.content]
        self.position = {token: index for index, token in enumerate(self.tokens)}
        self.clauses = [VerbClause()]
        self.clause: dict[Token, VerbClause] = {}
        self.phrase: dict[Token, Phrase] = {}
        self.item: dict[Token, int] = {}
        self._open: Phrase | None = None
        self._role, self._article, self._item, self._listed = "", "", 0, False
        self._asides: list[Token] = []
        for index in range(len(self.tokens)):
            self._read(index)
        self._place_asides()

    def is_verb(self, token: Token) -> bool:
        return token in self.clause[token].verbs

    def beside(self, token: Token, step: int) -> Token:
        return at(self.tokens, self.position[token] + step)

    def _read(self, index: int) -> None:
        token, clause = self.tokens[index], self.clauses[-1]
        if not token.content:
            self._read_small_word(token)
        elif is_aside(self.tokens, index):
            self._asides.append(token)
            if self._open and token.kind == "rate":
                self._place_asides()
        elif link := link_of(self.tokens, index, clause.verbs):
            self._read_verb(token, link)
        else:
            self._read_noun(token)

    def _read_small_word(self, token: Token) -> None:
        if token.kind in ("comma", "break", "preposition", "relative") or (
            token.kind == "and" and self._open
        ):
            self._place_asides()
        self._open = None
        if token.kind == "preposition":
            self._role, self._listed = token.key, False
        elif token.kind == "article":
            self._article = token.key
        elif token.kind == "pronoun":
            self.clauses[-1].refers_back = True
        elif token.kind in ("and", "comma", "break"):
            self._item += token.key not in "()"
            self._listed = True
            if token.key in ";." and self.clauses[-1].tokens:
                self.clauses.append(VerbClause())
                self._role, self._listed = "", False

    def _read_verb(self, token: Token, link: str) -> None:
        clause = self.clauses[-1]
        opener = self.beside(token, -1)
        if link == "that" and opener.key == "which" and self.beside(opener, -1).kind == "comma":
            link = "result" if token.among("change") else link
        if _starts_anew(clause, link):
            clause = _next_clause(clause, token, link)
            self.clauses.append(clause)
        for phrase in clause.phrases if not clause.verbs else ():
            phrase.fronted = True
        clause.verbs.append(token)
        self._open, self._role, self._article, self._listed = None, "", "", False
        self._place(token)

    def _read_noun(self, token: Token) -> None:
        phrases = self.clauses[-1].phrases
        if self._open and self._is_amount(token, self._open.tokens[-1]):
            self._open, self._role, self._listed = None, "by", False
        if not self._open:
            self._open = Phrase(self._role, self._item, self._listed and bool(phrases), article=self._article)
            self._article = ""
            phrases.append(self._open)
        self._open.tokens.append(token)
        self.phrase[token] = self._open
        self._place(token)

    def _is_amount(self, token: Token, before: Token) -> bool:
        """As in "cut costs 20%" and "raised scores 11 points", where "by" is left out."""
        after = self.beside(token, 1)
        if token.kind != "number" or before.kind != "word" or before.among("rank"):
            return False
        changes = any(verb.among("change") for verb in self.clauses[-1].verbs)
        unit = not token.tied and (after.among("time") or after.key == "point")
        return (
            bool(token.bound) or (token.measure and (changes or after.kind != "word")) or (changes and unit)
        )

    def _place(self, token: Token) -> None:
        self._asides.append(token)
        self._place_asides()

    def _place_asides(self) -> None:
        for token in self._asides:
            self.clause[token], self.item[token] = self.clauses[-1], self._item
            self.clauses[-1].tokens.append(token)
        self._asides = []


def _starts_anew(clause: VerbClause, link: str) -> bool:
    if link == "and":
        return bool(clause.verbs and (any(not p.fronted for p in clause.phrases) or clause.refers_back))
    if link == "to" and not clause.verbs:
        return not any(phrase.role == "using" for phrase in clause.phrases)
    return link != "same"


def _next_clause(current: VerbClause, verb: Token, link: str) -> VerbClause:
    if link != "and":
        return VerbClause(link, current)
    earlier: VerbClause | None = current
    while earlier and not (earlier.verbs and earlier.verbs[-1].form == verb.form):
        earlier = earlier.parent
    if earlier and earlier.link == "passive":
        return VerbClause()
    return VerbClause(earlier.link, earlier.parent, earlier) if earlier else VerbClause()
