"""What a rewrite leaves out. A word must stay unless it is of a kind known to limit nothing."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import SETTINGS, Phrase, VerbClause
from appliedin.resume.guard.rewording.filler_words import is_filler
from appliedin.resume.guard.rewording.lexicon import belongs, known_verb
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.tokens import Token

_LIMITS = ("help", "hedge", "negation", "limit")


def losses(pair: Pairing) -> Iterator[str]:
    for clause in pair.source.clauses:
        if pair.kept(clause.tokens):
            lost = [word for word in clause.tokens if word not in pair.copies and not _may_go(pair, word)]
        else:
            lost = [] if _clause_may_go(pair, clause) else clause.tokens
        if lost:
            yield f"It drops {quoted(lost[:6])}, which limits the claim. Keep it."


def _clause_may_go(pair: Pairing, clause: VerbClause) -> bool:
    if not clause.verbs or any(word.among("negation", "hedge", "limit") for word in clause.tokens):
        return False
    if not known_verb(clause.verbs[-1].key) and clause.link != "by":
        return False
    children = [other for other in pair.source.clauses if other.parent is clause and pair.kept(other.tokens)]
    if any(child.link != "by" for child in children):
        return False
    if clause.link == "own":
        return not any(phrase.fronted or phrase.role in SETTINGS for phrase in clause.phrases)
    if clause.link == "that" and not any(phrase.role == "" for phrase in clause.phrases):
        return any(verb.among("change") for verb in clause.verbs) and bool(clause.phrases)
    helps = any(word.among("help") for word in clause.tokens)
    return clause.link in ("by", "to", "result", "that") and not helps


def _may_go(pair: Pairing, word: Token) -> bool:
    line = pair.source
    clause = line.clause[word]
    if is_filler(line, word) or _said_elsewhere(pair, word) or word.text.lower() == "successfully":
        return True
    if word in clause.verbs:
        return _verb_may_go(pair, word, clause)
    if word.among(*_LIMITS):
        return False
    if word.among("cost") and any(other.key == "sav" for other in pair.rewrite.words):
        return True
    if word.kind == "rate":
        return not any(other.kind == "number" for other in pair.kept(clause.tokens)) and word.text.endswith(
            "ly"
        )
    phrase = line.phrase.get(word)
    if not phrase:
        return False
    if pair.kept(phrase.tokens):
        praise = word.among("praise") and word is not phrase.tokens[-1] and not word.tied
        return (praise and not _claims_result(clause)) or _is_plain_count(pair, word, phrase, clause)
    return _phrase_may_go(pair, phrase, clause)


def _said_elsewhere(pair: Pairing, word: Token) -> bool:
    """As in "from 9 days to 5 days", said as "from 9 to 5 days", and a verb said once for two clauses."""
    line = pair.source
    twins = [other for other in pair.kept(line.words) if other.key == word.key]
    if line.is_verb(word):
        return any(line.is_verb(twin) and line.clause[twin] is line.clause[word].sibling for twin in twins)
    phrase = line.phrase.get(word)
    if phrase and (line.beside(phrase.tokens[0], -1).key == "(" or phrase.role in ("from", "to")):
        return any(line.clause[twin] is line.clause[word] for twin in twins)
    return False


def _verb_may_go(pair: Pairing, verb: Token, clause: VerbClause) -> bool:
    others = pair.kept(clause.verbs)
    if verb.among("help"):
        return any(other.among("help") for other in others)
    if verb.key == "work":
        return bool(others) or any(
            phrase.role in ("with", "among", "as") or phrase.tokens[-1].among("group")
            for phrase in clause.phrases[:1]
        )
    if verb.among("hedge", "limit") or verb.tied or pair.source.beside(verb, -1).tied:
        return False
    if others:
        return True
    if not clause.phrases:
        return False
    nouns = pair.kept(clause.phrases[0].tokens)
    moved = pair.rewrite.phrase.get(pair.copies[nouns[-1]][0]) if nouns else None
    if moved and moved.role in ("through", "via", "with", "using") and verb.among("light", "make", "wield"):
        return True
    if verb.key == "enabl" and moved and moved.role == "for":
        return True
    if verb.among("state") and nouns:
        aside = nouns[0].measure and pair.rewrite.beside(pair.copies[nouns[0]][0], -1).kind == "comma"
        return moved is not None and (moved.role in ("with", "at") or (aside and clause.link == "result"))
    promoted = [
        word for word in pair.kept(clause.phrases[0].tokens) if pair.rewrite.is_verb(pair.copies[word][0])
    ]
    if verb.among("gain"):
        return any(word.among("change", "outcome") or word.key == "promot" for word in promoted)
    if verb.among("light") or (
        verb.among("make", "lead") and any(w.among("artifact", "lesson") for w in promoted)
    ):
        return bool(promoted)
    return verb.key == "serv" and clause.phrases[0].role in ("as", "on")


def _is_plain_count(pair: Pairing, word: Token, phrase: Phrase, clause: VerbClause) -> bool:
    """The 2 may go from "mentored 2 engineers", but not from "cut waits at 2 clinics"."""
    if word.kind != "number" or word.measure or word.key.endswith("th") or word is not phrase.tokens[0]:
        return False
    if word.key == "1":
        copies = [pair.copies[kept][0] for kept in pair.kept(phrase.tokens)]
        moved = pair.rewrite.phrase.get(copies[-1])
        return moved is not None and moved.article in ("a", "an") and moved.tokens[-1] is copies[-1]
    rivals = [pair.source.phrase[w] for w in pair.kept(clause.tokens) if w.kind == "number"]
    if any(phrase.listed or (rival.role == "of" and len(rival.tokens) == 1) for rival in rivals):
        return False
    timed = any(other.among("time") for other in phrase.tokens)
    return phrase.tokens[-1].form == "s" and phrase.role != "of" and not timed and not _claims_result(clause)


def _claims_result(clause: VerbClause) -> bool:
    """Whether the clause claims a result or a charge, which grows when its setting is left out."""
    return any(word.among("change", "rank", "negation") or word.measure for word in clause.tokens) or any(
        verb.among("lead", "outcome") for verb in clause.verbs
    )


def _phrase_may_go(pair: Pairing, phrase: Phrase, clause: VerbClause) -> bool:
    if any(belongs(word.key, *_LIMITS) for word in phrase.tokens):
        return False
    if pair.source.beside(phrase.tokens[-1], 1).key == "of" and phrase.tokens[-1].kind == "number":
        return False
    index = clause.phrases.index(phrase)
    later = clause.phrases[index + 1 :]
    if later and later[0].role == "of" and not later[0].listed and pair.kept(later[0].tokens):
        return False
    if _is_list_member(pair, phrase, clause) or phrase.role in ("using", "through", "via", "including"):
        return True
    if index and not pair.kept(clause.phrases[index - 1].tokens):
        return phrase.role not in SETTINGS and (phrase.role != "with" or phrase.tokens[-1].name)
    if phrase.role == "from":
        return phrase.tokens[0].kind == "number" and any(other.role == "to" for other in later)
    if phrase.role in ("used by", "serving"):
        return True
    if phrase.role == "by" and phrase.tokens[0].measure:
        return not any(word.kind == "number" for word in pair.kept(clause.tokens))
    if phrase.role == "in" and phrase.tokens[0].kind == "number" and phrase.tokens[-1].among("time"):
        return not any(word.among("negation", "rank") or "$" in word.key for word in clause.tokens)
    if phrase.listed or (later and later[0].listed and pair.kept(later[0].tokens)):
        return False
    named = phrase.role in ("in", "with", "on") and all(word.name for word in phrase.tokens)
    counted = (
        phrase.role in ("for", "across", "at")
        and phrase.tokens[0].kind == "number"
        and phrase.tokens[-1].form != "past"
        and phrase.tokens[0].key != "1"
    )
    return (named or (counted and not phrase.tokens[-1].among("time"))) and not _claims_result(clause)


def _is_list_member(pair: Pairing, phrase: Phrase, clause: VerbClause) -> bool:
    """One of several things, where no figure covers them all."""
    index = clause.phrases.index(phrase)
    listed = phrase.listed and pair.source.beside(phrase.tokens[0], -1).key != "("
    first = any(other.listed and pair.kept(other.tokens) for other in clause.phrases[index + 1 : index + 2])
    tied = [word for word in pair.kept(pair.source.words) if pair.source.clause[word].root is clause.root]
    figures = any(word.kind == "number" for word in tied)
    joined = any(
        token.kind == "and" for token in pair.source.tokens[pair.source.position[clause.tokens[0]] :]
    )
    return (listed or first) and joined and not figures
