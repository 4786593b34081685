"""What a rewrite says that its source does not."""

from collections import Counter
from collections.abc import Iterator

from appliedin.resume.guard.clauses import Line
from appliedin.resume.guard.pairing import Pairing, quoted
from appliedin.resume.guard.quantities import same_bound
from appliedin.resume.guard.tokens import Token


def additions(pair: Pairing) -> Iterator[str]:
    added = [word for word in pair.rewrite.words if word not in pair.origin and not _is_free(pair, word)]
    if added:
        names = list(dict.fromkeys(f'"{word.text}"' for word in added))[:4]
        yield f"The original does not say {', '.join(names)}. Use only what it says."
    for new, old in pair.origin.items():
        if not same_bound(old.bound, new.bound):
            yield f'The original says "{old.text}", not "{new.text}". Keep the figure as it is given.'
        if _pluralised(pair, old, new):
            yield f'The original has one "{old.text}"; "{new.text}" claims more.'
        if _finished(pair, old, new):
            yield f'The original says "{old.text}"; "{new.text}" says that it is done.'
    uses = Counter(old for old in pair.origin.values() if old.kind == "number")
    for old in (old for old, count in uses.items() if count > 1):
        yield f'The original gives "{old.text}" once, for one thing.'


def is_padding(line: Line, word: Token) -> bool:
    """Whether the line means the same without this word."""
    before, after = line.beside(word, -1), line.beside(word, 1)
    if word.among("headcount") and before.kind == "number" and before.tied:
        return True
    if word.text.lower() in ("total", "currently", "now", "also", "own", "different", "separate", "new"):
        return word.text.lower() != "new" or line.beside(word, -2).among("make") or before.among("make")
    phrase = line.phrase.get(word)
    if not phrase:
        return False
    if word.among("group") and after.key == "of" and len(phrase.tokens) == 1:
        counted = line.beside(word, 2)
        noun = line.beside(counted, 1).kind == "word" if counted.kind == "number" else False
        return noun and phrase.role not in ("in", "on", "among", "within")
    counted_here = any(other.kind == "number" and not other.measure for other in phrase.tokens)
    return word.among("filler") and before.kind == "word" and not after.content and not counted_here


def _is_free(pair: Pairing, word: Token) -> bool:
    line = pair.rewrite
    if is_padding(line, word) or _counts_people(line, word):
        return True
    clause = line.clause[word]
    if word.text.lower() == "successfully":
        return any(verb.among("change", "make") for verb in clause.verbs)
    if word not in clause.verbs:
        return False
    if word.key == "work":
        return line.beside(word, 1).key in ("with", "in", "on", "among", "as") or line.beside(word, 1).among(
            "help"
        )
    objects = pair.paired(noun for phrase in clause.phrases if not phrase.role for noun in phrase.tokens)
    deeds = [pair.origin[noun] for noun in objects + pair.paired(clause.verbs)]
    deeds = [deed for deed in deeds if pair.source.is_verb(deed)]
    if word.among("light") and objects and not pair.home(objects[0]).verbs:
        return word.key in ("perform", "conduct", "provid") and objects[-1].form == "ing"
    return any(_carries(word, deed) for deed in deeds)


def _carries(verb: Token, deed: Token) -> bool:
    """Whether "VERB a DEED" says no more than doing the deed."""
    if deed.among("artifact") and verb.key in (
        "build",
        "cre",
        "creat",
        "develop",
        "produc",
        "writ",
        "prepar",
    ):
        return True
    return verb.among("light") or (deed.among("lesson") and verb.key in ("lead", "run"))


def _counts_people(line: Line, word: Token) -> bool:
    """As in "a team of six people"."""
    number = line.beside(word, -1)
    if word.text.lower() not in ("people", "members") or number.kind != "number":
        return False
    return line.beside(number, -1).key == "of" and line.beside(number, -2).among("group")


def _pluralised(pair: Pairing, old: Token, new: Token) -> bool:
    phrase = pair.source.phrase.get(old)
    if not phrase or new not in pair.rewrite.phrase or new.form != "s" or old.form == "s":
        return False
    if phrase.article not in ("a", "an", "the") or phrase.tokens[-1] is not old or old.form == "ing":
        return False
    repeated = any(word.kind == "rate" for word in pair.source.clause[old].tokens)
    recurring = any(word.text.lower().endswith("end") for word in phrase.tokens)
    return not (repeated or recurring or new.among("time") or _mass(old))


def _mass(word: Token) -> bool:
    return word.text.lower() in ("spend", "staff", "revenue", "paperwork", "documentation", "inventory")


def _finished(pair: Pairing, old: Token, new: Token) -> bool:
    """ "Completing a degree" is not "completed a degree"."""
    clause = pair.source.clause[old]
    under_way = old in clause.verbs[:1] and old.form == "ing" and clause.link == "own"
    return (
        under_way and new.form != "ing" and (new.form == "past" or new not in pair.rewrite.clause[new].verbs)
    )
