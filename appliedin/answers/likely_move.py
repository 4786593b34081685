"""A loose reading of options that each say whether the person would move. Its result is a suggestion."""

from appliedin.answers.details import home
from appliedin.answers.geography import FAR_KM
from appliedin.answers.known import Known
from appliedin.answers.question import Question
from appliedin.answers.readers.relocation import job_towns
from appliedin.answers.words import has, listed_in, plain


def likely_move(question: Question) -> Known | None:
    """Of "I am open to relocating" and "I would rather stay put", the one that the profile agrees with."""
    willing, own = question.context.profile.availability.willing_to_relocate, home(question.context)
    said = {option: plain(option) for option in question.field.options}
    there = [option for option, text in said.items() if has(listed_in("subjects.already_there"), text)]
    moves = {
        option: not has(listed_in("subjects.staying"), text)
        for option, text in said.items()
        if option not in there and has(listed_in("subjects.moving"), text)
    }
    towns = job_towns(question)
    is_away = own and towns and all((own.km_to(town) or 0) > FAR_KM for town in towns)
    if has(listed_in("subjects.on_conditions"), " ".join(said.values())) or has("^do you live", question.ask):
        return None
    if willing is None or len(set(moves.values())) != 2 or (there and not is_away):
        return None
    chosen = [option for option, would in moves.items() if would == willing]
    return Known("profile: availability.willing_to_relocate", choose=lambda _: chosen)
