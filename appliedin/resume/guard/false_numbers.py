"""Numbers and rates that the sources lack, or give for something else."""

from collections.abc import Iterator
from itertools import takewhile

from appliedin.phrases import matcher
from appliedin.resume.guard.derived_numbers import changes, is_derived, without_shares
from appliedin.resume.guard.figures import CEILINGS, FLOORS, Figure, figures, rates
from appliedin.resume.guard.rewording.tokens import Token
from appliedin.resume.guard.terms import closest, tokens, word_keys
from appliedin.resume.sources import Fact

_LONGEST_LIST = 4
_DOZENS = 24  # Said of things, never of money.
_MAGNITUDES = {"dozens": _DOZENS, "hundreds": 200, "thousands": 2000, "millions": 2e6, "billions": 2e9}
_FACTORS = {"doubl": 2, "halv": 2, "tripl": 3, "quadrupl": 4}
_DAILY = {"per day", "per night", "per shift"}


def false_numbers(text: str, facts: list[Fact], years: float, context: str = "") -> Iterator[str]:
    """`years` is the time that the dates allow, and `context` the sentence that the text is part of.

    With the source "Ran 8 workshops for 60 teachers", both "160 teachers" and "60 workshops" are false.
    """
    words = word_keys(context or text)
    related = [fact for fact in facts if len(facts) <= 2 or words & word_keys(fact.text)]
    given = [figure for fact in related for figure in figures(fact.text)]
    anywhere = [figure for fact in facts for figure in figures(fact.text)]
    dated = [figure for figure in anywhere if figure.is_year]
    for figure in figures(without_shares(text, given)):
        if _is_figure_of_speech(figure, text, given):
            continue
        # "Our team of four" says little else by which its source could be found.
        if (
            not figure.counts
            and figure.before == "of"
            and figure.is_spelt
            and any(map(figure.equals, anywhere))
        ):
            continue
        same = [other for other in (dated if figure.is_year else []) + given if figure.equals(other)]
        same = [other for other in same if not figure.period or other.period in ("", figure.period)]
        if figure.period and not any(other.period for other in same):
            same = [other for other in same if figure.period != "year" and not other.counts]
        if same:
            faults = [_misuse(figure, other, same, given, context or text) for other in same]
            yield from faults[:1] if all(faults) else ()
        elif not is_derived(figure, related, years) and not _may_be_tally(figure, text, facts, given):
            yield f'The sources do not give the number "{figure.text}" for this.'
    yield from _magnitudes(text, related, years)


def false_frequencies(text: str, facts: list[Fact]) -> Iterator[str]:
    """As "a weekly audit" from "a monthly audit", "$1M every quarter" from "$1M", and "zero errors"."""
    sources = closest(text, facts, least=2)
    given = {key: written for fact in sources for key, written in rates(fact.text).items()}
    stated = [figure for fact in sources for figure in figures(fact.text)]
    counted = [figure for figure in figures(text) if not figure.is_year and figure.value != 1]
    kept = [figure for figure in counted if any(map(figure.equals, stated))]
    dropped = [written for fact in sources for written in _dropped_rates(fact.text, text)]
    # With a new figure, the rate may have been converted.
    for key, written in rates(text).items() if kept == counted else ():
        is_said = any(key.removeprefix("per ") in each.counts[1:] for each in stated if each.period)
        if key in given or is_said or (key in _DAILY and _DAILY & given.keys()):
            continue
        if dropped:
            yield f'The source says "{dropped[0]}", not "{written}".'
        elif any(key != "per year" if figure.unit else figure.rate == key for figure in kept):
            yield f'The source does not give "{kept[0].text}" {key}.'
    perfect = matcher("claims.perfect_record", "en").search(text)
    if perfect and not any(matcher("claims.clean_record", "en").search(fact.text) for fact in facts):
        yield f'The sources do not say "{perfect[0]}".'


def _dropped_rates(source: str, text: str) -> Iterator[str]:
    """Less those that went with their noun, as "annual" does where "annual budget" is left out."""
    line = tokens(source)
    for index, token in enumerate(line):
        if token.kind == "rate" and token.key not in rates(text):
            nouns = {word.key for word in takewhile(lambda word: word.kind == "word", line[index + 1 :])}
            if not nouns or nouns & word_keys(text):
                yield token.text


def _is_figure_of_speech(figure: Figure, text: str, given: list[Figure]) -> bool:
    """As in "one of my patients", "at first" and "two reasons"."""
    if figure.is_spelt and (figure.value == 1 or figure.unit == "th"):
        # "In one summer" is a figure where the source has "over three summers".
        is_span = (
            figure.before in ("in", "within") and figure.value == 1 and figure.counts and not figure.unit
        )
        is_rival = is_span and any(
            other.counts[:1] == figure.counts[:1] or (other.period and other.before == figure.before)
            for other in given
        )
        return not is_rival and not matcher("claims.ranking", "en").search(text)
    return figure.value == 0 or (
        figure.is_spelt and bool(matcher("claims.counted_points", "en").search(text))
    )


def _may_be_tally(figure: Figure, text: str, facts: list[Fact], given: list[Figure]) -> bool:
    """As "two employers" for two jobs, and "two systems" for "Yardi and AppFolio"."""
    is_counted = any(set(figure.counts) & set(other.counts) for other in given)
    if not figure.is_spelt or figure.unit or figure.period or figure.bound or is_counted:
        return False
    lines = [text, *(fact.text for fact in closest(text, facts))]
    items = max(1 + sum(token.kind in ("comma", "and") for token in tokens(line)) for line in lines)
    return figure.value <= min(_LONGEST_LIST, max(items, sum(fact.kind == "heading" for fact in facts)))


def _misuse(figure: Figure, source: Figure, same: list[Figure], given: list[Figure], sentence: str) -> str:
    """How a figure that the source has is made to say something else; empty if it is not."""
    spans = figure.period and figure.text.lower().startswith("over ")
    raised = figure.bound in FLOORS and source.bound not in FLOORS and not spans
    at_peak = source.bound == "up to" and matcher("claims.peak", "en").search(sentence)
    if raised or (source.bound in CEILINGS and not figure.bound and not at_peak):
        return f'The source says "{source.text}", not "{figure.text}". Keep the figure as it is given.'
    if figure.rate and source.rate and figure.rate != source.rate and {figure.rate, source.rate} - _DAILY:
        return f'The source gives "{source.text}" {source.rate}, not {figure.rate}.'
    ends = {figure.before, source.before}
    if ends in ({"from", "to"}, {"from", "by"}) or (ends == {"to", "by"} and (figure.unit or figure.period)):
        return f'The source says "{source.before} {source.text}", not "{figure.before} {figure.text}".'
    counted = set(figure.counts)
    if (
        source.period
        and source.period not in counted
        and not figure.period
        and counted & set(source.counts[1:])
    ):
        return f'In the source "{source.text}" is a length of time.'
    own = max(len(counted & set(other.counts)) for other in same)
    for other in given if not (own or figure.unit or figure.is_year) else ():
        if other.counts and not other.unit and {other.counts[-1]} & {*figure.counts[-1:]}:
            return f'The source gives "{other.text}" for this, and "{source.text}" for something else.'
    return ""


def _magnitudes(text: str, facts: list[Fact], years: float) -> Iterator[str]:
    """Numbers in words, such as "thousands", "doubled" and "a decade"."""
    said = frozenset[str]().union(*(word_keys(fact.text) for fact in facts))
    given = [figure for fact in facts for figure in figures(fact.text)]
    for token in tokens(text):
        if token.kind == "word" and token.key not in said and not _is_reached(token, facts, given, years):
            yield f'The sources give no figure that would make it "{token.text}".'


def _is_reached(word: Token, facts: list[Fact], given: list[Figure], years: float) -> bool:
    if least := _MAGNITUDES.get(word.text.lower()):
        return any(
            figure.value >= least and not figure.is_year and (least > _DOZENS or not figure.unit)
            for figure in given
        )
    if word.form in ("past", "ing") and (factor := _FACTORS.get(word.key)):
        ratios = [max(a.value / b.value, b.value / a.value) for fact in facts for a, b in changes(fact.text)]
        shares = [each for each in given if each.unit == "%" and each.before not in ("from", "to")]
        ratios += [1 + each.value / (50 if word.key == "halv" else 100) for each in shares]
        ratios += [each.value for each in given if each.unit == "x"]
        return any(ratio >= 0.95 * factor for ratio in ratios)
    return word.text.lower() not in ("decade", "decades") or years >= (19 if word.form == "s" else 9)
