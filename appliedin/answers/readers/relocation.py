"""Whether the person lives in the places asked about, or would move to them."""

from appliedin.answers.details import detail, home, text_of
from appliedin.answers.geography import Named, any_of, lives_in
from appliedin.answers.known import Known
from appliedin.answers.options import yes_or_no
from appliedin.answers.question import Question
from appliedin.answers.readers.residence_options import on_moving
from appliedin.answers.words import has, plain
from appliedin.places.locate import mentions
from appliedin.places.place import Place

_RELOCATE = "profile: availability.willing_to_relocate"


def lives_or_moves(question: Question, places: list[Named], asks_home: bool, asks_move: bool) -> Known | None:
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

    def choose(options: list[str]) -> list[str]:
        if lives is None and any(has("already|local", plain(option)) for option in options):
            return []
        is_away = lives is False or (lives is None and not asks_home)
        fuller = on_moving(options, answer, willing) if is_away else []
        return (known.choose(options) if known.choose else []) or fuller

    return Known(source, known.text, choose=choose)


def _job_is_at_home(question: Question) -> bool:
    own, city = home(question.context), plain(text_of(question.context, "city"))
    if city and f" {city} " in f" {question.aside} ":
        return True
    if not own or not has("role|position|job|opportunity|required|needed|necessary", question.ask):
        return False
    return any(own.same_town(town) for town in job_towns(question))


def job_towns(question: Question) -> list[Place]:
    found = mentions(question.context.posting.location)
    return [place for mention in found for place in mention.readings if place.town]
