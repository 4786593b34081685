"""Finds words that a rewrite has and its source lacks."""

from collections.abc import Iterator

from appliedin.resume.guard.rewording.clauses import ParsedLine
from appliedin.resume.guard.rewording.pairing import Pairing, quoted
from appliedin.resume.guard.rewording.quantities import same_bound
from appliedin.resume.guard.rewording.tokens import Token


def additions(pair: Pairing) -> Iterator[str]:
    added = [word for word in pair.rewrite.words if word not in pair.origin and not _may_be_added(pair, word)]
    if added:
        names = list(dict.fromkeys(f'"{word.text}"' for word in added))[:4]
        yield f"The original does not say {', '.join(names)}. Use only what it says."
    for new, old in pair.origin.items():
        if not same_bound(old.bound, new.bound):
            yield f'The original says "{old.text}", not "{new.text}". Keep the figure as it is given.'
        if _says_more(pair, old, new):
            yield f'"{new.text}" claims more here than "{old.text}" does in the original.'
    for old, copies in pair.copies.items():
        claims = [copy for copy in copies if not copy.among("light") and not _may_be_added(pair, copy)]
        if len({copy.key for copy in claims}) > 1 or (old.kind != "word" and len(copies) > 1):
            yield f'The original says "{old.text}" once; {quoted(copies)} makes two claims of it.'


def is_filler(line: ParsedLine, word: Token) -> bool:
    """Whether the line means the same without it, as with "team" in "a team of 8 nurses"."""
    before, after = line.beside(word, -1), line.beside(word, 1)
    phrase = line.phrase.get(word)
    if (word.among("empty") and word.text.lower() != "successful") or (
        word.among("headcount") and before.kind == "number" and before.tied
    ):
        return True
    if word.key in ("up", "out", "off") and before.among("completive") and line.is_verb(before):
        return True
    if not phrase or phrase.tokens[-1] is not word:
        return False
    if word.among("group") and after.key == "of" and len(phrase.tokens) == 1:
        is_counted = line.beside(word, 2).kind == "number" and line.beside(word, 3).kind == "word"
        return is_counted and phrase.role not in ("in", "on", "among", "within")
    is_uncounted = all(other.kind != "number" for other in phrase.tokens)
    return (word.among("product") and before.name) or (
        word.among("filler") and before.kind == "word" and is_uncounted
    )


def _may_be_added(pair: Pairing, word: Token) -> bool:
    if pair.rewrite.is_verb(word):
        return _is_empty_verb(pair, word)
    # "Response time" may be shortened, but may not become "response rate".
    before = pair.origin.get(pair.rewrite.beside(word, -1))
    was = pair.source.beside(before, 1) if before else word
    replaces = before is not None and was.among("filler", "product") and was not in pair.copies
    return is_filler(pair.rewrite, word) and not replaces


def _is_empty_verb(pair: Pairing, verb: Token) -> bool:
    """As "achieved" in "achieved a reduction" for "reduced", and "served as" for "as"."""
    phrases = [phrase for phrase in pair.rewrite.clause[verb].phrases if not phrase.fronted]
    if not phrases or not (words := pair.paired(phrases[0].tokens)):
        return False
    nouns = [
        word
        for phrase in phrases
        for word in pair.paired(phrase.tokens[-1:])
        if not phrase.role or words[-1].measure
    ]
    main = next(
        (pair.origin[word] for word in nouns if pair.source.is_verb(pair.origin[word])),
        pair.origin[words[-1]],
    )
    if was := pair.source.phrase.get(main):
        if verb.key == "work":
            return phrases[0].role == was.role != ""
        if verb.among("state") and was.tokens[0].measure:
            return pair.source.beside(was.tokens[0], -1).kind == "comma"
        return (verb.key == "serv" and was.role == "as") or (
            verb.key == "use" and was.role in ("with", "using")
        )
    # To train 12 nurses is not to give 12 trainings, and to be trained in Epic is not to give one.
    is_counted = (
        words[0].kind == "number"
        and not words[0].measure
        and words[-1].form == "s"
        and main.among("lesson", "chore")
    )
    was_taught = main.among("give") and pair.source.beside(main, 1).kind == "preposition"
    fits = verb.among("light") or (verb.among("author") and main.among("artifact"))
    return fits and pair.source.is_verb(main) and not is_counted and not was_taught


def _says_more(pair: Pairing, old: Token, new: Token) -> bool:
    """As "clinics" for "a clinic", "my team" for "a team", and "completed" for an opening "completing"."""
    was, now = pair.source.phrase.get(old), pair.rewrite.phrase.get(new)
    if was and now:
        recurs = pair.source.beside(was.tokens[0], -1).kind == "rate"
        is_one = (
            was.article in ("a", "an", "the") and was.tokens[-1] is old and old.form != "s" and not recurs
        )
        return (is_one and new.form == "s") or (now.article == "my" != was.article and new.among("body"))
    clause = pair.source.clause[old]
    return (
        old in clause.verbs[:1]
        and clause.link == "own"
        and not clause.sibling
        and old.form == "ing" != new.form
    )
