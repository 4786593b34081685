"""Whether the person lives in a place, or would move or travel."""

from functools import partial

from appliedin.answers.details import detail, home
from appliedin.answers.geography import Named, places_in
from appliedin.answers.known import Interpretation, Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.readers.job_place import JOB_PLACE
from appliedin.answers.readers.relocation import job_towns, lives_or_moves
from appliedin.answers.readers.residence_options import own_area
from appliedin.answers.words import Words, has, is_all, listed_in, plain, rx
from appliedin.places.countries import country_name

_WILLING = (
    r"(?:(?:willing|open|prepared|ready|happy|able)(?: (?:and|or) (?:willing|able))? (?:to|for)|consider|"
    r"willingness to|interested in)"
)
_MOVE = (
    rf"(?:{_WILLING}|agreeable to|(?<=or )plan(?:ning)? to(?= relocate)) (?:relocate|relocating|relocation|"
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
_ASIDES = listed_in("answer_readers.residence_asides")
_SHAPE = (
    r"(?:LIVE (?!or )(?P<here>.+?)(?: or MOVE(?: t?here| to (?P<also>.+))?|"
    r" (?:and|with the ability) (?P<more>.+))?|(?:(?P<both>LIVE) or )?MOVE(?: to (?P<to>.+))?)"
)
_IF_ELSEWHERE = (
    r"^if (?:you are )?(?:not (?:already |currently )?local|(?:currently )?(?:based|located) "
    r"(?:elsewhere|in another \w+))(?= (?:are|would) you)"
)
_THE_JOBS_TOWN = (
    r"the (?:(?:specified|listed|posted|advertised|jobs?) location|"
    r"(?:city|location) (?:where|in which) (?:this|the) (?:role|job|position) is (?:based|located))"
)
_WELL_KNOWN = 300  # Thousands of people.


def read_residence(question: Question) -> Interpretation | None:
    words = question.words()
    if stated := rx(r"(?:based|located|office is) in (.+)$").search(question.framed.aside):
        words.take("(?<=to )move$", "relocate" if has("there", words.text) else "move")
        words.take("(?:live|living|based|located) there", f"live in {stated[1]}")
        if not has("live", words.text):
            words.take("(?:relocate|move) there", f"relocate to {stated[1]}")
    if question.about_others or not (
        words.take(_MOVE, "MOVE") or has(f"{_LIVE}|live there|(?:live|based|located) outside", words.text)
    ):
        return None
    words.take(_IF_ELSEWHERE)
    at_own_cost = words.take("at your own (?:expense|cost)|without (?:relocation )?(?:assistance|support)")
    outside = words.take(
        "(?<=based )outside(?: of)?|(?<=located )outside(?: of)?|(?<=live )outside(?: of)?", "in"
    )
    mainland = words.take("(?:continental|contiguous|mainland)(?= usa)")
    near = " ".join(rx(rf"\b{_NEAR}\b").findall(words.text))
    if unless := rx(
        r"if (?:you (?:are|do) )?not (?:currently |already )?(?:(?:live|based|located) )?in (.+) (?:are|"
        r"would) you (?:be )?(MOVE.*)"
    ).fullmatch(words.text):
        words.text = f"{unless[2]} to {unless[1]}" if unless[2] == "MOVE" else unless[2]
    words.take(_LIVE, "LIVE")
    if has("(?:will|would) you(?: be)? LIVE", words.text):
        return None
    words.take(_ASIDES)
    words.take("LIVE or LIVE", "LIVE")
    # One Yes would not say which of the two questions it answers.
    two_questions = words.take("if not(?= MOVE)", "or")
    words.take("(?<=MOVE )LIVE(?= our)", "to")
    shape = rx(_SHAPE).fullmatch(words.text)
    if not shape or has("or|MOVE|if|unless|relocat\\w+", shape["more"] or ""):
        return None
    where = shape["here"] or shape["to"]
    where, label = _spelled_out(question, where)
    # Their own town does not tell how far the person lives from one building in it.
    by_a_building = has("[1-9] (?:miles|km)|1\\d (?:miles|km)", near) and has("our", where or "")
    if where and (near or not shape["here"]):
        where = rx(r"^our (?:offices? in (.+)|(.+) (?:offices?|hq|headquarters))$").sub(r"\1\2", where)
    if where and has("and", where):
        return None
    places = places_in(where, label) if where else []
    if places is None or (shape["also"] and places_in(shape["also"], label) != places):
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
    asks_more = (
        shape["more"] or at_own_cost or by_a_building or two_questions or has("plan|planning", question.ask)
    )
    is_plain = not asks_more and (where or not question.framed.aside)
    meaning = f"lives {asks_home} moves {asks_move} {near} {where or ''}" if is_plain else ""
    known = lives_or_moves(question, places, asks_home, asks_move)
    return Interpretation(meaning, None if known and asks_more and known.text == "Yes" else known)


def _spelled_out(question: Question, where: str | None) -> tuple[str | None, str]:
    """With the job's own place for words that point at it, and the text that has the name's capitals."""
    label, location = question.field.label, question.context.posting.location
    if where and is_all(_THE_JOBS_TOWN, where) and job_towns(question):
        return plain(location), location
    is_country = where and has("country", where) and is_all(f"the (?:{JOB_PLACE})", where)
    if is_country and len(question.countries) == 1:
        return plain(country_name(question.countries[0])), label
    return where, label


def _is_small_town(named: Named) -> bool:
    """To move to Enterprise is more likely a change of team than of home."""
    return all(place.town and place.thousands < _WELL_KNOWN for place in named.likely)


def _read_bounds(
    question: Question, places: list[Named], outside: bool, mainland: bool
) -> Interpretation | None:
    """Living outside a place, or in the continental United States."""
    own, inside = home(question.context), lives_or_moves(question, places, asks_home=True, asks_move=False)
    if not (own and inside) or (mainland and own.country == "US" and own.region in ("", "AK", "HI")):
        return None
    return Interpretation(
        "", yes_or_no((inside.text == "Yes") != outside, inside.source, question.field.label)
    )


def read_travel(question: Question) -> Interpretation | None:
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
    return Interpretation("travels", known) if not words.text else None


def read_area(question: Question) -> Interpretation | None:
    """Which of the listed places the person lives in."""
    words, own = question.words(), home(question.context)
    if (
        question.about_others
        or not words.take("(?:the following|these)(?: ones)?|^wh(?:ich|at) metro(?:politan)? area")
        or not words.take("live|reside|based|located")
    ):
        return None
    if not words.spent(
        "currently one any metro metropolitan area areas location locations region regions state states "
        "country countries cities"
    ):
        return None
    city = detail(question.context, "city") or detail(question.context, "country")
    return Interpretation("", city and Known(city.source, choose=partial(own_area, own), basis=city.stamp))
