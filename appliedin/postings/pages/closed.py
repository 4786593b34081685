"""Notices that a job is closed, told apart from live postings that use the same words."""

import re

from appliedin.phrases import matcher, pattern
from appliedin.postings.pages.text import remove, text_of, visible

MAX_NOTICE = 240  # A notice is one short sentence.

_JOB = pattern("closed_posting.job")
_SINCE = rf"({pattern('closed_posting.since')} )?"
_OVER = pattern("closed_posting.over")
_TAKING = (
    r"(accepting|taking|receiving|considering) (any )?(new |further |more )?(applica\w+|candidates|responses)"
)
_VERDICT = (
    rf"((has|have) {_SINCE}(been )?{_SINCE}{_OVER}|(is|was) {_SINCE}({_OVER}|unavailable|inactive|not found)"
    rf"|(is )?{_SINCE}(no longer|not|isn't) {_SINCE}(available|open|active|live|online|posted|listed"
    rf"|{_TAKING})"
    r"|no longer (exists|accepts applications)|(does not|doesn't) exist|(could not|couldn't|cannot"
    r"|can't) be found"
    rf"|may have been {_OVER}|closed|expired|filled|not found)"
)
_SOUGHT = (
    r"( (that )?you('re| are| were|'ve| have)? (looking for|requested|(trying|tried) to \w+( for| to)?"
    r"|selected))?"
)
# What may follow a verdict. "Closed to agencies" and "not available for remote work" say something else.
_END = (
    r"(?= ?($|[.!,;:()|–—-])| (and|or|so|but|please|since|as of|any ?more|any longer|now|already|at this time"
    r"|thank\w*|on (\w+ )?\d|(to|for) (new |further )?applica\w+ ?($|[.!,])|for (this|the) " + _JOB + r")\b)"
)
_NAME = r"((?!(that|each|every|the|a|sure|as|so) )[\w/-]+ ){0,5}?"
# "The position is filled" is news at the start of a clause, and a duty after "ensure that".
_LEAD = (
    r"(^\W*|[,:;!–—-] |\b(but|sorry|unfortunately|oops|like|afraid|seems|appears|note|inform you) (that )?)"
)
_ENGLISH = (
    rf"(\bthis {_NAME}|{_LEAD}(the|that) {_NAME}|^\W*(sorry\W+)?){_JOB}{_SOUGHT} {_VERDICT}{_END}",
    rf"\bno longer ({_TAKING}|accepts? applications|(hiring|recruiting)(?= for)){_END}",
    rf"(^\W*|, )(the )?applications?( period| window)?( for this {_JOB})? "
    rf"((are|is|has|have) {_SINCE}|now )?(closed|ended|no longer (being )?accepted){_END}",
    rf"\b(application deadline|closing date|deadline to apply)( for this {_JOB})? has {_SINCE}(passed"
    rf"|expired){_END}",
    rf"\bwe('ve| have) {_SINCE}(filled|closed) (this|the) {_JOB}{_END}",
    rf"\b(could not|couldn't|can't|cannot) find (this|that|the) {_JOB}{_SOUGHT}{_END}",
)
# English has a grammar of its own above. Other languages' notices are whole phrases.
_NOTICES = (
    *_ENGLISH,
    rf"{pattern('closed_posting.notice')}(?= ?($|\W\W|[.!,。]|{pattern('closed_posting.joins_next')} ))",
)
_NOT_ABOUT_THIS_JOB = "nav, aside:not([role=alert]), footer, label, li:has(a), tr:has(a), blockquote"


def closed_notice(markup: str) -> str | None:
    """The sentence in which the page says that its job is closed."""
    tree = visible(markup)
    remove(tree.css(_NOT_ABOUT_THIS_JOB))
    remove([link for link in tree.css("a") if notice_in(link.text())])
    return notice_in(text_of(tree.body))


def notice_in(text: str) -> str | None:
    for sentence in re.split(r"\n|(?<=[.!?。]) ", text):
        words = " ".join(sentence.lower().replace("’", "'").split())
        if matcher("closed_posting.other_jobs").fullmatch(words.rstrip(":")):
            break
        if len(words) <= MAX_NOTICE and _is_notice(words):
            return sentence.strip()
    return None


def missing_page_notice(text: str) -> str | None:
    """The line in which a nearly empty page says "not found", though its status was 200."""
    lines = text.splitlines() if len(text) < 600 else []
    return next(
        (
            line
            for line in lines
            if matcher("closed_posting.no_page").fullmatch(line.lower().replace("’", "'").strip(" .!"))
        ),
        None,
    )


def _is_notice(words: str) -> bool:
    if words.endswith("?"):
        return False
    match = next(filter(None, (re.search(notice, words) for notice in _NOTICES)), None)
    if match is None or matcher("closed_posting.condition").search(words[: match.end()]):
        return False
    # "Applications closed on 3 May" is a notice. "Applications are closed on 3 May" gives a deadline.
    return not (re.search(r"\b(is|are) \w+$", match[0]) and re.match(r" on |: ?\S", words[match.end() :]))
