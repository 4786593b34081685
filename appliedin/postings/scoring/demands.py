"""Takes a requirement apart into the things that it asks for."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from appliedin.phrases import matcher, pattern
from appliedin.postings.scoring import seniority
from appliedin.postings.scoring.headings import cues
from appliedin.postings.scoring.lexicon import Terms, lexicon

MAX_LABEL_WORDS = 4
# They weigh nothing in the score, but "multi-product" is not "product".
_PREFIXES = frozenset(["multi", "non", "pre"])
_BRACKETS = re.compile(r"\(([^()]*)\)")
_ARTICLE = re.compile(r"^\s*(?:(?:an?|any|another|closely) )*")
_LABEL = re.compile(rf"(?:[^\s:|]+ ?){{1,{MAX_LABEL_WORDS}}}+[:|] (?=\S)")


class Demand(NamedTuple):
    options: list[Terms]  # Any one of them meets it, with all of its terms.
    years: int | None = None
    degree: int | None = None  # With a degree, the options are its subjects.


class _Joints(NamedTuple):
    clause: re.Pattern[str]
    both: re.Pattern[str]
    either: re.Pattern[str]
    item: re.Pattern[str]
    examples: re.Pattern[str]
    needless: re.Pattern[str]


@cache
def _joints() -> _Joints:
    def words(name: str) -> str:
        """With the space before it, which is far quicker to look for than a word's edge."""
        return rf" {pattern(f'requirements.{name}')}(?![\w-])"

    expressions = (
        rf";| [-–—] |—|{words('further')}|, and (?=(?-i:[a-z]+ (?:in|of|to|for) ))",
        rf"{words('and')}(?!/)| [&+] ",
        rf"{words('or')}| etc\b",
        rf",|{words('or')}|/(?<!\bCI/)(?<!\b\w/)",
        words("examples"),
        rf"{words('wish')}[^;]*|{words('closing')}",
    )
    return _Joints(*(re.compile(each, re.I) for each in expressions))


# The screen and the score both ask, and many postings share a line.
@lru_cache(maxsize=2048)
def demands(text: str) -> list[Demand]:
    """All of them are asked for.

    "3+ years with Python or Go, and SQL (ideally Postgres)" gives two, each for 3 years: Python or Go; SQL.
    """
    joints, found = _joints(), list[Demand]()
    if (label := _LABEL.match(text)) and _is_only_label(label[0], text[label.end() :]):
        text = text[label.end() :]
    text = _BRACKETS.sub(_bracketed, text) if "(" in text else text
    years = None
    for clause in joints.clause.split(joints.needless.sub("", f" {text}")):
        before = len(found)
        head, *examples = joints.examples.split(clause, maxsplit=1)
        for group in joints.both.split(head):
            years = seniority.years_in(group) or years
            found += _listed(group, years)
        if examples and (named := list(filter(_is_specific, _options(joints.both.sub(",", examples[0]))))):
            # Either side meets "cloud platforms such as AWS", but only the first "Playwright (Node.js)".
            general = found.pop().options if len(found) > before else []
            is_product = general and _all_named(general) and general[0][0] not in lexicon().implied
            named = [(*_activity(head), *option) for option in named]
            # Having done billing is not having used "billing systems such as Kareo".
            kinds = list(filter(_is_specific, general))
            found.append(Demand(general if is_product else [*named, *kinds], years))
        if len(found) > before:
            years = None
    return [*found, Demand([], years)] if years else found


def _is_specific(option: Terms) -> bool:
    return len(option) > 1 or option[0] in lexicon().kinds or option[0] in lexicon().implied


def _activity(head: str) -> Terms:
    """What is done with the examples: having used a CRM is no "experience selling platforms such as CRMs"."""
    found = matcher("requirements.activity").search(head)
    terms = _content(found[0]) if found and len(_content(head)) > 1 else ()
    return tuple(term for term in terms if term not in lexicon().generic)


def _is_only_label(label: str, rest: str) -> bool:
    """As in "Cloud Experience: AWS or Azure", and unlike "Outbound sales: 2 years" or "Python: expert"."""
    return len(_content(rest)) > 0 and lexicon().kinds.keys().isdisjoint(lexicon().read(label))


def _bracketed(found: re.Match[str]) -> str:
    """Names in brackets are examples. Anything else there is a remark."""
    inside = found[1]
    is_wish = matcher("requirements.wish").search(inside) or "prefer" in inside
    if is_wish or lexicon().kinds.keys().isdisjoint(lexicon().read(inside)):
        return " "
    return f" such as {_joints().examples.sub(' ', ' ' + inside)};"


def _listed(group: str, years: int | None) -> list[Demand]:
    if degree := min(seniority.degrees_in(group), default=None):
        subjects = _options(re.sub(r"(?i)\bdegree\b", " ", seniority.DEGREE.sub(" ", group)))
        return [Demand(subjects, degree=degree)]
    before, comma, last = group.rpartition(",")
    choice = _joints().either.search(last)
    if comma and choice and matcher("requirements.preposition").search(last[: choice.start()]):
        # In "calm, skilled handling of sales or refunds" the choice starts after the comma.
        return [*_listed(before, years), *_listed(last, years)]
    if comma and not choice and _joints().either.search(before) and not _all_named(_options(last)):
        # And in "sales or refunds, calm under pressure" it ends at the comma.
        return [*_listed(before, years), *_listed(last, years)]
    options = _options(group)
    is_choice = _joints().either.search(group) or ("/" in group and "," not in group and _all_named(options))
    if not is_choice:
        return [Demand([option], years) for option in options]
    # In "experience selling to banks or insurers" both are sold to.
    done = _activity(group)
    options = [tuple(dict.fromkeys((*done, *option))) for option in _with_shared_head(options)]
    return [Demand(options, years)] if options else []


def _all_named(options: list[Terms]) -> bool:
    return all(term in lexicon().kinds for option in options for term in option)


def _options(group: str) -> list[Terms]:
    parts = _joints().item.split(group)
    vague = matcher("requirements.or_similar")
    return [
        terms
        for at, part in enumerate(parts)
        if not (at and vague.match(_ARTICLE.sub("", part))) and (terms := _content(part))
    ]


def _with_shared_head(options: list[Terms]) -> list[Terms]:
    """In "partner or channel sales" the first choice is partner sales."""
    if not options or len(last := options[-1]) < 2:
        return options
    kinds = lexicon().kinds
    return [(*each, last[-1]) if len(each) == 1 and each[0] not in kinds else each for each in options]


@lru_cache(maxsize=4096)
def _content(text: str) -> Terms:
    """The terms that evidence has to have."""
    known = lexicon()
    words, read = known.analyse(text)
    terms = [term for term in dict.fromkeys(read) if term not in known.framing]
    if not known.credentials.isdisjoint(terms):
        terms = [term for term in terms if term not in known.papers]
    languages = [term for term in terms if known.kinds.get(term) == "language"]
    if (
        languages
        and not cues("speech").isdisjoint(words)
        and known.generic.issuperset({*terms} - {*languages})
    ):
        return tuple(languages)
    core = [term for term in terms if term not in known.containers]
    is_enough = any(term in known.implied or term in known.kinds for term in core)
    return (*_PREFIXES.intersection(words), *(core if is_enough else terms))
