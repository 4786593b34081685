"""What the person should hear before they apply: a likely knock-out, or a ban on AI."""

from collections.abc import Iterator

from appliedin.answers.context import Context
from appliedin.answers.geography import countries_in, named
from appliedin.answers.options import lead
from appliedin.answers.question import Question
from appliedin.answers.reading_cache import understood
from appliedin.answers.rights import Standing
from appliedin.answers.words import has, listed_in, plain, rx
from appliedin.forms import Field

_QUOTED = 160
_VISA = (
    r"(?:visas?|immigration|h1b|work (?:permits?|authori[sz]ation)|employment|candidates|applicants|role|"
    r"position|this time)"
)
_NO_SPONSOR = listed_in("questions.warnings_no_sponsor")
_CITIZENS_ONLY = listed_in("questions.warnings_citizens_only")
_AI = r"(?:ai|a i|artificial intelligence|chat ?gpt|llms?|large language models?|gen ?ai|ki|ia)"
_BAN = (
    r"(?:(?:do|must|should|may|can|will|did|have|to) not|not to|never|refrain from|avoid|without)"
    rf"(?: \w+){{0,2}} (?:use|used|using|rely on|submit|help|aid|assistance)(?: \w+){{0,4}} {_AI}|"
    r"(?:not|never) (?:accept|allow|permit|consider|tolerate|want|be written|written|generated)"
    rf"(?: \w+){{0,5}} {_AI}|(?:no|without|not|avoid) (?:generative )?{_AI}(?! (?:experience|background|"
    rf"knowledge|expertise))|{_AI}(?: \w+){{0,12}} (?:prohibited|forbidden|banned|disqualif\w+|rejected|"
    r"discarded|discouraged|not (?:be )?(?:allowed|permitted|accepted|considered|reviewed|used))|"
    rf"(?:prohibit|forbid|discourage|reject|disqualif)\w*(?: \w+){{0,6}} {_AI}|(?:ohne|keine|sans|sin|pas)"
    r"(?: \w+){0,3} (?:ki|ia|chatgpt)"
)
_OF_APPLYING = listed_in("questions.warnings_of_applying")
_EMPLOYERS_OWN_USE = (
    r"(?:we|company|recruiters?|team) (?:(?!you |applicants |candidates |ask |"
    r"please )\w+ ){0,7}(?:do|does|will|never)(?: not)? (?:use|rely on)|"
    rf"{_AI} (?:\w+ ){{0,3}}not used to"
)


def _sentences(text: str, about: str) -> Iterator[tuple[str, str]]:
    if not rx(about).search(text):
        return
    for sentence in rx(r"(?<![A-Z]\.)(?<=[.!?])\s+|\n+").split(text):
        if rx(about).search(sentence):
            yield " ".join(sentence.split()), plain(sentence[:2000])


def forbids_ai(text: str) -> bool:
    """Whether the text asks applicants not to write with AI. An employer's own use of it does not count."""
    for _, words in _sentences(
        text, r"(?i)\b(?:ai|a\.i|ki|ia|llms?|genai)\b|artificial|gpt|language model|own words"
    ):
        only_interviews = has("interviews?", words) and not has(
            "applications?|writ\\w+|letters?|essays?", words
        )
        is_about_applying = has(_OF_APPLYING, words) or len(words.split()) < 9
        if (
            has(_BAN, words)
            and is_about_applying
            and not only_interviews
            and not has(_EMPLOYERS_OWN_USE, words)
        ):
            return True
        if has("(?:in|use|using|only) (?:your|my) own words", words) and has(f"only|must|{_AI}", words):
            return True
    return False


def knock_outs(fields: list[Field], context: Context) -> list[str]:
    text = "\n".join([context.posting.description, *(f"{field.label}\n{field.help}" for field in fields)])
    found = [warning for country in context.countries for warning in _by_posting(text, country, context)]
    # One of the job's countries being open to the person is enough.
    if any(
        Standing.of(context.profile, country).needs_sponsor.holds is False for country in context.countries
    ):
        found = [warning for warning in found if "citizen" in warning and len(context.countries) == 1]
    return list(dict.fromkeys([*found, *_by_answers(fields, context), *_by_pay(context)]))


def _by_posting(text: str, country: str, context: Context) -> Iterator[str]:
    standing = Standing.of(context.profile, country)
    if standing.needs_sponsor.holds and (quote := _quote(text, "(?i)sponsor", _NO_SPONSOR, country)):
        yield f'You need sponsorship in {named(country)}, and the employer says: "{quote}"'
    quote = _quote(text, "(?i)citizen", _CITIZENS_ONLY, country) if standing.citizen.holds is False else None
    if quote and not (standing.settled.holds and has("permanent|green card", plain(quote))):
        yield f'You are not a citizen of {named(country)}, and the employer says: "{quote}"'


def _quote(text: str, about: str, pattern: str, country: str) -> str | None:
    for sentence, words in _sentences(text, about):
        is_elsewhere = (others := countries_in(words)) and country not in others
        is_other_sense = has(
            "events?|conferences?|brands?|executive sponsor\\w*|clearance sponsor\\w*", words
        ) and not has(_VISA, words)
        if has(pattern, words) and not sentence.endswith("?") and not is_elsewhere and not is_other_sense:
            return sentence if len(sentence) <= _QUOTED else f"{sentence[: _QUOTED - 3]}..."
    return None


def _by_answers(fields: list[Field], context: Context) -> Iterator[str]:
    for field in fields:
        if isinstance(field.answer, str) and lead(field.answer)[0] is False:
            reading = understood(Question.of(field, context))
            bars = (
                "rights AUTHORIZED",
                "age at least",
                "has years",
                "degree",
                "speaks",
                "lives True moves True",
            )
            warned = has("(?:can not|not be|unable to) consider\\w*", plain(f"{field.label} {field.help}"))
            if warned or (reading and reading.meaning.startswith(bars) and field.required):
                yield f'Your answer to "{field.label[:_QUOTED]}" is No, which may rule you out.'


def _by_pay(context: Context) -> Iterator[str]:
    posting, pay = context.posting, context.profile.pay
    wanted = pay.minimum or pay.expected
    comparable = (
        pay.currency
        and pay.per
        and (posting.pay_currency.upper(), posting.pay_per) == (pay.currency, pay.per)
    )
    if comparable and wanted and posting.pay_max and posting.pay_max < wanted:
        yield (
            f"You ask for {wanted:,.0f} {pay.currency} per {pay.per}, and the posting's range ends at "
            f"{posting.pay_max:,.0f}."
        )
