"""The person's state or province, under whichever name a form has for it."""

from dataclasses import replace

from appliedin.answers.context import Context
from appliedin.answers.details import detail, text_of
from appliedin.answers.geography import locate
from appliedin.answers.known import Known
from appliedin.answers.words import rx
from appliedin.places.countries import country_code
from appliedin.places.meanings import meanings
from appliedin.places.names import fold


def any_spelling(known: Known, country: str) -> Known:
    code = locate("", known.text or "", country).region

    def choose(options: list[str]) -> list[str]:
        exact = [option for option in options if fold(option) == fold(known.text or "")]
        return exact or [option for option in options if code and _is_region(option, country, code)]

    return replace(known, spellings=(code,) if code.isalpha() else (), choose=choose)


def _is_region(option: str, country: str, code: str) -> bool:
    names = [
        name for name in rx(r" - |[(),]").split(option) if name.strip() and country_code(name) != country
    ]
    return bool(names) and all(locate("", name, country).region == code for name in names)


def is_continent(option: str, country: str) -> bool:
    members = meanings(fold(option)).plain
    return (
        len(members) > 1
        and not any(place.depth for place in members)
        and country in {p.country for p in members}
    )


def region_in_full(context: Context) -> Known | None:
    """Gives "Texas" for "TX", since a search for places matches on whole names."""
    known, country = detail(context, "region"), text_of(context, "country")
    if known and country in ("US", "CA", "AU") and len(known.text or "") <= 3:
        import pycountry

        code = f"{country}-{known.stamp.upper()}"
        if region := pycountry.subdivisions.get(code=code):  # type: ignore[no-untyped-call]
            return replace(known, text=region.name)
    return known
