"""A word about the filter that the person's declines point to."""

from appliedin.cli.output import one_line, warn
from appliedin.services import filter_offers
from appliedin.store.store import Store


def mention_filter(store: Store) -> None:
    for offer in filter_offers.offers(store)[:1]:
        warn(f"{one_line(offer.question)} If so, use `appliedin filters --accept {offer.id}`.")
