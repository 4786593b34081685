import pytest

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_profile
from appliedin.services import decisions, filter_offers, onboarding
from tests.jobs import cli, cli_json, queue, view, waiting


@pytest.fixture(autouse=True)
def no_filters(store):
    onboarding.save_profile(store, "# Mine\n")


def decline(store, reason, count=2, **posting):
    for number in range(count):
        given = {"company": f"Firm {number}", "title": f"Backend Engineer {number}"} | posting
        decisions.decline(store, queue(store, **given), reason)


@pytest.mark.parametrize(
    ("reason", "posting", "key", "value"),
    [
        ("bad reviews", {"company": "Alder"}, "exclude_companies", ["Alder"]),
        ("Too senior", {"title": "Principal Engineer"}, "exclude_titles", ["Principal"]),
        ("I don't do frontend", {"title": "Frontend Engineer"}, "exclude_titles", ["Frontend"]),
        ("too far", {"location": "Houston, TX"}, "exclude_locations", ["Houston, TX"]),
        ("Not remote", {}, "remote", "only"),
        ("needs clearance", {"description": "Clearance required."}, "exclude_words", ["clearance"]),
        ("Pay too low", {"pay_max": 70_000, "pay_currency": "USD", "pay_per": "year"}, "min_pay", 71_000),
    ],
)
def test_two_declines_for_one_reason_lead_to_a_filter(store, reason, posting, key, value):
    decline(store, reason, **posting)
    (offer,) = filter_offers.offers(store)
    assert store.home.profile.read_text("utf-8") == "# Mine\n"
    filter_offers.accept(store, offer.id)
    assert getattr(stored_profile(store.home).search, key) == value
    assert filter_offers.offers(store) == []


def test_declines_without_a_reason_take_three(store):
    decline(store, "", company="Alder")
    assert filter_offers.offers(store) == []
    decline(store, "", 1, company="Alder", title="Platform Engineer")
    assert [offer.question for offer in filter_offers.offers(store)] == [
        "You declined 3 jobs at Alder. Skip this employer from now on?"
    ]


def test_nothing_is_offered_that_would_have_skipped_a_sent_job(store):
    decisions.mark(store, queue(store), "applied")
    decline(store, "too far")
    assert filter_offers.offers(store) == []


def test_a_dismissed_filter_is_not_offered_again(store):
    decline(store, "too far")
    (offer,) = filter_offers.offers(store)
    filter_offers.dismiss(store, offer.id)
    with pytest.raises(BadInput, match="on offer"):
        filter_offers.accept(store, offer.id)


def test_accepting_by_command_skips_the_waiting_jobs_that_it_named(store):
    job_id = waiting(store, company="Alder", title="Platform Engineer")
    decline(store, "This employer", company="Alder")
    (offer,) = cli_json("filters")
    assert offer["would_skip"] == [job_id]
    assert "skips 1" in cli("filters", "--accept", offer["id"]).out
    assert view(store, job_id)["state"] == "skipped"
