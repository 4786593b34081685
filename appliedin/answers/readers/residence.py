"""Whether the person lives in a place, or would move or travel."""

from appliedin.answers.details import detail, home
from appliedin.answers.geography import Named, any_of, lives_in, places_in
from appliedin.answers.known import Known, Reading
from appliedin.answers.options import lead, opts_out, yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.readers.job_place import JOB_PLACE
from appliedin.answers.words import Words, has, is_all, plain, rx
from appliedin.places.countries import country_name
from appliedin.places.locate import mentions

_WILLING = (
    r"(?:(?:willing|open|prepared|ready|happy|able)(?: (?:and|or) (?:willing|able))? (?:to|for)|consider|"
    r"willingness to|interested in)"
)
_MOVE = (
    rf"{_WILLING} (?:relocate|relocating|relocation|"
    r"mov(?:e|ing)(?= to| t?here| for (?:this|the) (?:role|job|position)))|(?<=^would you )relocate"
)
_NEAR = (
    r"(?:in or )?(?:within (?:a )?(?:reasonable )?(?:(?:commuting|commutable) distance|"
    r"(?:[1-9]|[1-7]\d) (?:miles|km)) (?:of|to|from)|near|around|close to)"
)
_LIVE = (
    rf"(?:live|living|reside|residing|located|based) (?:{_NEAR}|in|within)|(?:a )?resident (?:of|in)|"
    rf"local to|(?:located|based|living|local)(?= or )|(?<=^are you )in|(?<=^are you currently )in|{_NEAR}"
)
_ASIDES = (
    r"currently|presently|already|physically|now|at (?:the moment|this time)|"
    r"if the (?:role|job|position) is not in your area|"
    r"(?:if|as|when) (?:required|needed|necessary)|if the (?:role|job|position) requires(?: it)?|"
    r"(?:for|to take) (?:this|the) (?:role|position|job|opportunity)|for work|"
    r"(?:do|are|would|will) you(?: be)?|i am|i|please confirm(?: that)?(?: you(?: are)?)?|"
    r"(?:any|one) of (?:the following|these) (?:states|cities|countries|locations|areas)"
)
_SHAPE = (
    r"(?:LIVE (?!or )(?P<here>.+?)(?: or MOVE(?: t?here| to (?P<also>.+))?|"
    r" (?:and|with the ability) (?P<more>.+))?|(?:(?P<both>LIVE) or )?MOVE(?: to (?P<to>.+))?)"
)
_WELL_KNOWN = 300  # Thousands of people.
_RELOCATE = "profile: availability.willing_to_relocate"


def read_residence(question: Question) -> Reading | None:
    words = question.words()
    if question.about_others or not (
        words.take(_MOVE, "MOVE") or has(f"{_LIVE}|live there|(?:live|based|located) outside", words.text)
    ):
        return None
    words.take("^if (?:you are )?not (?:already )?local(?= (?:are|would) you)")
    outside = words.take(
        "(?<=based )outside(?: of)?|(?<=located )outside(?: of)?|(?<=live )outside(?: of)?", "in"
    )
    mainland = words.take("(?:continental|contiguous|mainland)(?= usa)")
    near = " ".join(rx(rf"\b{_NEAR}\b").findall(words.text))
    if unless := rx(
        r"if you (?:are|do) not (?:currently |already )?(?:(?:live|based|located) )?in (.+) (?:are|"
        r"would) you (?:be )?(MOVE.*)"
    ).fullmatch(words.text):
        words.text = f"{unless[2]} to {unless[1]}" if unless[2] == "MOVE" else unless[2]
    if stated := rx(r"(?:based|located) in (.+)$").search(question.framed.aside):
        words.take("(?:live|based|located) there", f"live in {stated[1]}")
    words.take(_LIVE, "LIVE")
    if has("(?:will|would) you(?: be)? LIVE", words.text):
        return None
    words.take(_ASIDES)
    words.take("LIVE or LIVE", "LIVE")
    shape = rx(_SHAPE).fullmatch(words.text)
    if not shape or has("or|MOVE|if|unless|relocat\\w+", shape["more"] or ""):
        return None
    where = shape["here"] or shape["to"]
    if (
        where
        and is_all(f"the (?:{JOB_PLACE})", where)
        and has("country", where)
        and len(question.countries) == 1
    ):
        where = plain(country_name(question.countries[0]))
    if where and (near or not shape["here"]):
        where = rx(r"^our (?:offices? in (.+)|(.+) (?:offices?|hq|headquarters))$").sub(r"\1\2", where)
    if where and has("and", where):
        return None
    places = places_in(where, question.field.label) if where else []
    if places is None or (shape["also"] and places_in(shape["also"], question.field.label) != places):
        return None
    if (shape["both"] and not places) or (near and not all(p.town for named in places for p in named.likely)):
        return None
    is_elsewhere = shape["to"] and shape["to"] not in plain(question.context.posting.location)
    if is_elsewhere and has("mov(?:e|ing) to", question.ask) and any(map(_is_small_town, places)):
        return None
    asks_home, asks_move = "LIVE" in words.text, "MOVE" in words.text
    if outside or mainland:
        return (
            None
            if asks_move or shape["more"]
            else _read_bounds(question, places, bool(outside), bool(mainland))
        )
    meaning = "" if shape["more"] else f"lives {asks_home} moves {asks_move} {near} {where or ''}"
    known = _answer(question, places, asks_home, asks_move)
    return Reading(meaning, None if known and shape["more"] and known.text == "Yes" else known)


def _is_small_town(named: Named) -> bool:
    """To move to Enterprise is more likely a change of team than of home."""
    return all(place.town and place.thousands < _WELL_KNOWN for place in named.likely)


def _read_bounds(question: Question, places: list[Named], outside: bool, mainland: bool) -> Reading | None:
    """Living outside a place, or in the continental United States."""
    own, inside = home(question.context), _answer(question, places, asks_home=True, asks_move=False)
    if not (own and inside) or (mainland and own.country == "US" and own.region in ("", "AK", "HI")):
        return None
    return Reading("", yes_or_no((inside.text == "Yes") != outside, inside.source, question.field.label))


def _answer(question: Question, places: list[Named], asks_home: bool, asks_move: bool) -> Known | None:
    own, city = (
        home(question.context),
        detail(question.context, "city") or detail(question.context, "country"),
    )
    lives = lives_in(own, places) if own and places else None
    willing = question.context.profile.availability.willing_to_relocate
    if asks_home:
        answer = any_of([lives, willing]) if asks_move else lives
    else:
        # "No" from someone who lives there already would read as a refusal of the job.
        is_there = lives is not False if places else _job_is_at_home(question)
        answer = None if is_there and not willing else willing
    if answer is None:
        return None
    address = f"{city.source.rpartition('.')[0]} (where you live)" if city else ""
    source = _RELOCATE if not asks_home or (answer and not lives) else address
    if asks_home and asks_move and not answer:
        source = f"{address}; {_RELOCATE}"
    known = yes_or_no(answer, source, question.field.label)
    return Known(
        source,
        known.text,
        choose=lambda options: _choose(known, options, stays=asks_move and not answer, far=lives is not None),
    )


def _choose(known: Known, options: list[str], *, stays: bool, far: bool) -> list[str]:
    refusal = (
        r"(?:i am |i )?(?:not (?:willing|open|looking|able|prepared) to|"
        r"do not want to) relocat\w+(?: at (?:the moment|this time))?"
    )
    refusals = [option for option in options if stays and rx(refusal).fullmatch(lead(option)[1])]
    if not far and any(has("already|local", plain(option)) for option in options):
        return []
    return (known.choose(options) if known.choose else []) or refusals


def _job_is_at_home(question: Question) -> bool:
    own = home(question.context)
    if not own or not has("role|position|job|opportunity|required|needed|necessary", question.ask):
        return False
    towns = [
        place
        for mention in mentions(question.context.posting.location)
        for place in mention.readings
        if place.town
    ]
    return any(own.same_town(town) for town in towns)


def read_travel(question: Question) -> Reading | None:
    words = Words(question.ask)
    if not words.take(f"{_WILLING} travel(?:l?ing)?") or question.aside:
        return None
    words.take(_ASIDES)
    willing = question.context.profile.availability.willing_to_travel
    known = (
        None
        if willing is None
        else yes_or_no(willing, "profile: availability.willing_to_travel", question.field.label)
    )
    return Reading("travels", known) if not words.text else None


def read_area(question: Question) -> Reading | None:
    """Which of the listed places the person lives in."""
    words, own = question.words(), home(question.context)
    if (
        question.about_others
        or not words.take("(?:the following|these)(?: ones)?")
        or not words.take("live|reside|based|located")
    ):
        return None
    if not words.spent(
        "currently one any metro metropolitan area areas location locations region regions state states "
        "country countries cities"
    ):
        return None
    city = detail(question.context, "city") or detail(question.context, "country")

    def choose(options: list[str]) -> list[str]:
        places = {option: places_in(plain(option), option) for option in options if not opts_out(option)}
        lives = {option: lives_in(own, found) if own and found else None for option, found in places.items()}
        nowhere = bool(lives) and all(holds is False for holds in lives.values())
        return [option for option in options if lives.get(option) or (nowhere and opts_out(option))]

    return Reading("", city and Known(city.source, choose=choose, basis=city.stamp))
