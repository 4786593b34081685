"""Which approvals wait for the person's own browser, and that no run spends them."""

from contextlib import nullcontext

import pytest

from appliedin.browser.results import Rehearsal
from appliedin.browser.sending.bookmark import Bookmark
from appliedin.errors import AppliedInError
from appliedin.extension.installer import Installation, save_installation
from appliedin.forms import BOOKMARK
from appliedin.services import backup, own_browser
from appliedin.services.own_browser import routing
from appliedin.services.refresh import advance, context_without_model
from appliedin.store.store import Store
from tests import jobs
from tests.extension.person import approve_for_browser
from tests.jobs import cli, cli_json

UUID = "9d4f2b6a-71c8-4e05-b3aa-58e1d07c6f92"


def pretend_installed(store):
    save_installation(store.home, Installation(path=store.home.root))


def waiting_at(store, url, **form):
    """Its form is on record already, so the address is never visited."""
    job = store.jobs.get(jobs.queue(store, jobs.BASICS))
    job.dossier.form = Rehearsal(**{"url": url, "destination": url, "fields": jobs.BASICS} | form)
    store.jobs.save(job)
    jobs.run(store, job.id)
    return store.jobs.get(job.id)


@pytest.mark.parametrize(
    ("url", "is_default"),
    [
        (f"https://jobs.ashbyhq.com/juniper/{UUID}", True),
        (f"https://jobs.eu.lever.co/juniper/{UUID}/apply", True),
        ("https://juniper.wd5.myworkdayjobs.com/en-US/careers/job/Austin/Engineer_R1", True),
        (f"https://juniper.example/careers?ashby_jid={UUID}", True),
        (f"https://jobs.juniper.example/juniper/{UUID}/application", True),
        ("https://job-boards.greenhouse.io/juniper/jobs/1", False),
        ("https://juniper.example/jobs/1/apply", False),
    ],
)
def test_systems_that_refuse_automation_go_this_way_once_it_is_installed(store, url, is_default):
    job = store.jobs.get(jobs.queue(store))
    job.dossier.form = Rehearsal(url=url, destination=url)
    assert not own_browser.is_default(store, job)
    pretend_installed(store)
    assert own_browser.is_default(store, job) == is_default


def test_a_run_leaves_it_waiting_and_says_so(store, employer):
    pretend_installed(store)
    job = waiting_at(store, f"{employer.origin}/juniper/{UUID}/apply")
    assert jobs.approve(store, job.id).reason.endswith("from your own browser.")
    assert "own browser" in cli("run").out
    assert (own_browser.waiting(store), employer.requests) == ([job.id], [])


def test_the_flag_approves_for_the_own_browser_and_needs_the_digest(store, employer):
    job = waiting_at(store, employer.url("job"))
    assert "pass its digest" in cli("approve", job.id, "--own-browser", code=2).err
    shown = cli_json("approve", job.id, "--digest", job.dossier.digest, "--own-browser")
    assert (shown["state"], shown["approved"]) == ("needs_approval", True)
    assert cli_json("extension", "open") == [{"id": job.id, "own_browser_url": shown["own_browser_url"]}]
    jobs.run(store)
    assert employer.requests == []

    jobs.change(store.home.resume, "priya.ro@", "priya@")
    assert cli_json("show", job.id)["own_browser_url"] is None


def test_a_form_behind_a_wall_is_approved_without_a_digest(store, employer):
    job = waiting_at(store, employer.url("job"), wall="login", fields=[])
    shown = cli_json("approve", job.id, "--own-browser")
    assert (shown["state"], shown["digest"], shown["approved"]) == ("blocked", None, True)
    jobs.run(store)
    assert own_browser.waiting(store) == [job.id]


@pytest.mark.parametrize("may_have_filed", [True, False])
def test_a_form_whose_first_part_may_be_filed_is_not_started_again(store, employer, may_have_filed):
    pretend_installed(store)
    job = waiting_at(store, f"{employer.origin}/juniper/{UUID}/apply")
    (store.home.job(job.id) / BOOKMARK).write_text(Bookmark(may_have_filed=may_have_filed).model_dump_json())
    assert own_browser.is_default(store, job) != may_have_filed
    with pytest.raises(AppliedInError, match="took the first part") if may_have_filed else nullcontext():
        approve_for_browser(store, job.id)


def test_the_graph_itself_does_not_spend_it(store, employer):
    job = waiting_at(store, employer.url("job"))
    approve_for_browser(store, job.id)
    advance(job.id, context_without_model(store), "approval")
    assert (own_browser.waiting(store), employer.requests) == ([job.id], [])


def test_nothing_is_restored_or_erased_under_an_open_tab(store, employer, tmp_path):
    job = waiting_at(store, employer.url("job"), wall="login", fields=[])
    approve_for_browser(store, job.id)
    backup.backup(store, archive := tmp_path / "backup.zip")
    with routing.tab_lock(store, job.id):
        for change in (
            lambda: backup.restore(store.home, archive),
            lambda: backup.forget_job(store, job.id),
            lambda: backup.forget_everything(store.home),
        ):
            with pytest.raises(AppliedInError, match="tab"):
                change()
    backup.restore(store.home, archive)
    restored = Store(store.home)
    assert (restored.jobs.get(job.id).state, own_browser.waiting(restored)) == ("blocked", [])


def test_forgetting_everything_takes_the_host_out_of_the_browser(store, tmp_path):
    (manifest,) = own_browser.install(store.home, tmp_path / "profile").manifests
    backup.forget_everything(store.home)
    assert not manifest.exists()


def test_linkedin_is_never_filled(store):
    pretend_installed(store)
    job = store.jobs.get(jobs.waiting(store))
    job.dossier.form.url = "https://www.linkedin.com/jobs/view/1"
    store.jobs.save(job)
    with pytest.raises(AppliedInError, match="no address that the extension may fill"):
        approve_for_browser(store, job.id)
