"""Finds words that a rewrite leaves out. A word must stay unless it is of a kind known to limit nothing."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.additions import is_filler
from appliedin.resume.guard.rewording.clauses import MEANS, SETTINGS, Phrase, VerbClause
from appliedin.resume.guard.rewording.lexicon import belongs, known_verb
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.tokens import Token


def losses(pair: Pairing) -> Iterator[str]:
    for clause in pair.source.clauses:
        if pair.kept(clause.tokens):
            lost = [
                word for word in clause.tokens if word not in pair.copies and not _word_may_go(pair, word)
            ]
        else:
            lost = [] if _clause_may_go(pair, clause) else clause.tokens
        if lost:
            yield f"It drops {quoted(lost[:6])}, which limits the claim. Keep it."


def _clause_may_go(pair: Pairing, clause: VerbClause) -> bool:
    """A separate action, a means or a result may go, if it has no hedge and nothing hangs on it."""
    if not clause.verbs or any(word.among("negation", "hedge", "limit") for word in clause.tokens):
        return False
    if any(
        other.parent is clause and other.link != "by" and pair.kept(other.tokens)
        for other in pair.source.clauses
    ):
        return False
    if clause.link == "by" or (clause.link == "that" and clause.verbs[0].among("dwell")):
        return True
    if not known_verb(clause.verbs[-1].key):
        return False
    if clause.link == "own":
        return not any(phrase.fronted or phrase.role in SETTINGS for phrase in clause.phrases)
    return clause.link in ("to", "result", "that") and any(not phrase.role for phrase in clause.phrases)


def _word_may_go(pair: Pairing, word: Token) -> bool:
    line = pair.source
    clause, phrase = line.clause[word], line.phrase.get(word)
    if word in clause.verbs:
        return _verb_may_go(pair, word, clause)
    if is_filler(line, word):
        return True
    if word.kind == "rate" and (noun := line.phrase.get(line.beside(word, 1))):
        return not pair.kept(noun.tokens)
    if phrase and pair.kept(phrase.tokens):
        if phrase.role in ("from", "to") and word.kind == "word":
            # "From 9 days to 5 days" may name its unit once.
            return any(other.key == word.key for other in pair.kept(clause.tokens))
        return (
            word.among("praise")
            and word is not phrase.tokens[-1]
            and not word.tied
            and not _claims_result(clause)
        )
    return phrase is not None and _phrase_may_go(pair, phrase, clause)


def _verb_may_go(pair: Pairing, verb: Token, clause: VerbClause) -> bool:
    """As "performed" where "performed an audit" becomes "audited", and "built" in "designed and built"."""
    if verb.among("help", "hedge") or verb.tied or not clause.phrases:
        return False
    first = clause.phrases[0]
    if verb.key in ("work", "serv"):
        return first.role == "as" or (verb.key, first.role) == ("work", "with")
    if pair.kept(clause.verbs):
        return not verb.among("limit")
    copies = [pair.copies[word][0] for word in pair.kept(first.tokens)]
    if copies and (now := pair.rewrite.phrase.get(copies[-1])) and now.role in MEANS:
        return verb.among("light", "make", "wield")
    actions = [copy for copy in copies[-1:] if pair.rewrite.is_verb(copy)]
    # To secure a reduction is to reduce, but to secure an approval is not to approve.
    return verb.among("light") and any(not verb.among("gain") or word.among("change") for word in actions)


def _phrase_may_go(pair: Pairing, phrase: Phrase, clause: VerbClause) -> bool:
    """A tool, a starting figure or a thing's users may go, if nothing that stays hangs on it."""
    index, first, last = clause.phrases.index(phrase), phrase.tokens[0], phrase.tokens[-1]
    earlier, later = clause.phrases[:index], clause.phrases[index + 1 :]
    if any(belongs(word.key, "help", "hedge", "negation", "limit") for word in phrase.tokens):
        return False
    if any(pair.kept(other.tokens) and (other.listed or other.role == "of") for other in later[:1]):
        return False
    if phrase.role == "from":
        is_compared = first.measure and any(other.tokens[0].measure for other in earlier[:1])
        return first.kind == "number" and (is_compared or any(other.role == "to" for other in later[:1]))
    if phrase.listed and (phrase.article or first.kind == "number"):
        return not clause.is_outcome and not pair.kept(pair.source.tokens[pair.source.position[last] :])
    if earlier and not pair.kept(earlier[-1].tokens) and _describes_last(phrase, earlier[-1]):
        return _phrase_may_go(pair, earlier[-1], clause)
    if phrase.role in ("using", "via", "including", "used by") or _is_setting_of_count(phrase, earlier):
        return True
    return _is_detail(phrase) and not _claims_result(clause)


def _describes_last(phrase: Phrase, before: Phrase) -> bool:
    """As each later phrase does in "a store | with $4M | in sales"."""
    is_size = phrase.role == "with" and phrase.tokens[0].measure
    return phrase.role == "of" or is_size or (phrase.role == "in" and before.tokens[-1].measure)


def _is_setting_of_count(phrase: Phrase, earlier: list[Phrase]) -> bool:
    """ "14 agents" are as many without "at a hotel", but "200 hours" mean less "in a simulator"."""
    counted = [each for each in earlier if each.tokens[0].kind == "number" and not each.tokens[0].measure]
    if (
        not counted
        or phrase.article not in ("a", "an")
        or any(word.among("modest") for word in phrase.tokens)
    ):
        return False
    if phrase.role == "with":
        return phrase.tokens[0].measure
    return phrase.role == "at" or (phrase.role == "in" and counted[0].tokens[-1].actor)


def _is_detail(phrase: Phrase) -> bool:
    """A tool, a year, a way to reach someone, or those who were served."""
    first, last = phrase.tokens[0], phrase.tokens[-1]
    if phrase.role in ("for", "at"):
        is_many = first.kind == "number" or (phrase.role == "for" and last.among("clientele"))
        return is_many and last.form == "s" and not last.among("time")
    if phrase.role in ("by", "through"):
        return last.among("channel")
    return phrase.role in ("in", "on", "with") and all(word.name or word.is_year for word in phrase.tokens)


def _claims_result(clause: VerbClause) -> bool:
    """A result or a charge grows when its setting is left out: "ranked 2nd" for "ranked 2nd in Ohio"."""
    is_measured = any(word.among("change", "rank", "negation") or word.measure for word in clause.tokens)
    return is_measured or any(verb.among("lead", "outcome") for verb in clause.verbs)
