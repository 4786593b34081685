"""The one way to correct or confirm a fact. The profile, the resume and every waiting job follow it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from appliedin.errors import BadInput
from appliedin.graph.inputs import stored_profile, stored_resume
from appliedin.profile.load import check_values, parse_profile
from appliedin.profile.schema import Profile
from appliedin.profile.typed import value_for
from appliedin.profile.writing import KeyPath, key_path, with_values
from appliedin.resume.schema import Resume, Work
from appliedin.services import resume_entries as entries
from appliedin.services import shared_facts
from appliedin.services.fact_files import profile_text, replace_file, resume_text
from appliedin.services.facts import SECTIONS, YEARS, FactRow, KnownFacts, groups_of
from appliedin.services.staleness import freshen, withdrawn_since
from appliedin.store.store import Store


@dataclass
class Correction:
    changed: list[str] = field(default_factory=list)  # Keys.
    withdrawn: list[tuple[str, str]] = field(default_factory=list)  # Each job's id and name.
    news: list[str] = field(default_factory=list)

    def messages(self) -> list[str]:
        """What to tell the person, each withdrawn approval included."""
        return list(dict.fromkeys(self.news))


@dataclass
class _Edit:
    """Changes that are saved together, once all of them are known to be valid."""

    profile: Profile
    resume: Resume
    values: dict[KeyPath, Any] = field(default_factory=dict)  # For the profile. None removes a key.
    result: Correction = field(default_factory=Correction)

    def rows(self) -> dict[str, FactRow]:
        groups = groups_of(KnownFacts(self.profile, self.resume, date.today()))
        return {row.key: row for group in groups for row in group.facts}


def correct(store: Store, changes: Mapping[str, str], confirm: Collection[str] = ()) -> Correction:
    """Keys are those of `facts.fact_groups`, or any of the profile's, as in "pay.expected". "" clears one.

    A value that is as it was shown is left alone, so that a whole form may be posted. `confirm` names rows
    or groups whose doubts end.
    """
    with _editing(store) as edit:
        rows = edit.rows()
        given = {
            key: text for key, text in changes.items() if key not in rows or text.strip() != rows[key].value
        }
        _apply(edit, _confirmed(rows, confirm) | given, rows)
    return edit.result


def confirm(store: Store, keys: Collection[str] | None = None) -> Correction:
    """Take the values shown as true: of those rows or groups, or of all."""
    return correct(store, {}, ["person", *SECTIONS] if keys is None else keys)


def add_entry(store: Store, section: str, values: Mapping[str, str]) -> Correction:
    with _editing(store) as edit:
        entries.insert(edit.resume, section, entries.new_entry(section, values))
        edit.result.changed.append(section)
    return edit.result


def remove_entry(store: Store, key: str) -> Correction:
    with _editing(store) as edit:
        if key.count(".") != 1:
            raise BadInput("Name a whole entry to remove, as in work.1.")
        entries.remove(edit.resume, entries.entry_at(edit.resume, key))
        edit.result.changed.append(key)
    return edit.result


def update_profile(store: Store, values: Mapping[KeyPath, Any]) -> Correction:
    """Typed values by path, as in {("authorization", "US", "citizen"): True}. None removes a key."""
    with _editing(store) as edit:
        edit.values |= values
        edit.result.changed += [".".join(path) for path in values]
    return edit.result


def replace_resume(store: Store, resume: Resume) -> Correction:
    with _editing(store) as edit:
        edit.resume = resume
    return edit.result


@contextmanager
def _editing(store: Store) -> Iterator[_Edit]:
    home = store.home
    with home.lock("corrections", shared_facts.LOCK_WAIT):
        approved = store.approvals.approved_jobs()
        news = shared_facts.carry_over(store)
        before = stored_resume(home)
        edit = _Edit(stored_profile(home), before.model_copy(deep=True), result=Correction(news=news))
        yield edit
        if edit.values:
            check_values(edit.values)
            text = with_values(edit.values, profile_text(home))
            parse_profile(text, "Your profile")
            replace_file(home.profile, text)
        if edit.resume != before:
            replace_file(home.resume, resume_text(edit.resume))
        news += shared_facts.carry_over(store)
    if edit.profile.resume.send_original and stored_resume(home).career_lines() != before.career_lines():
        news.append("Your own resume file is sent as it is, so correct that too and import it again.")
    news += freshen(store) + withdrawn_since(approved, store)
    still = set(store.approvals.approved_jobs())
    lost = [store.jobs.get(job_id) for job_id in approved if job_id not in still]
    # One that a run has sent in the meantime was spent, not withdrawn.
    edit.result.withdrawn = [(job.id, job.name) for job in lost if not store.approvals.status(job.id)]


def _confirmed(rows: dict[str, FactRow], keys: Collection[str]) -> dict[str, str]:
    confirmed: dict[str, str] = {}
    for key in keys:
        named = [row for row in rows.values() if f"{row.key}.".startswith(f"{key}.")]
        if not named and key not in (*SECTIONS, "summary"):
            raise BadInput(f"There is no fact called {key[:60]}. `appliedin facts --keys` lists them.")
        # The years are counted afresh each day, so their number is never stored by confirming it.
        confirmed |= {row.key: row.value for row in named if row.doubt and row.editable and row.key != YEARS}
    return confirmed


def _apply(edit: _Edit, changes: dict[str, str], rows: dict[str, FactRow]) -> None:
    resume = edit.resume
    # Found first, since a change of kind renumbers the entries.
    targets = {key: entries.entry_at(resume, key) for key in changes if key.split(".")[0] in SECTIONS}
    for key, text in sorted(changes.items(), key=lambda change: change[0].endswith(".kind")):
        name = key.rpartition(".")[2]
        if key in rows and not rows[key].editable:
            raise BadInput(
                f"{rows[key].label} is worked out from your jobs and schools. Correct one of those."
            )
        if key not in targets:
            _set_in_profile(edit, key_path(key), text.strip())
        elif name == "kind":
            entries.set_kind(resume, targets[key], text)
        else:
            if isinstance(job := targets[key], Work):
                _follow_job(edit, job, name, text.strip())
            entries.set_field(targets[key], name, text)
        edit.result.changed.append(key)
    for key, entry in targets.items():
        if key.endswith("_date"):
            entries.check_dates(entry)


def _set_in_profile(edit: _Edit, path: KeyPath, text: str) -> None:
    if not text and len(path) == 1 and path != ("notes",):
        raise BadInput(f"Name one key to clear, as in person.phone, not all of {path[0][:60]}.")
    edit.values[path] = value_for(Profile, path, text) if text else None
    if not text and path[0] == "person" and path[-1] in shared_facts.SHARED and "_name" not in path[-1]:
        stated = shared_facts.stated_details(edit.profile)
        shared_facts.put_on_resume(edit.resume, {path[-1]: ""}, stated, stated)


def _follow_job(edit: _Edit, job: Work, name: str, text: str) -> None:
    """The profile may repeat the current job, and would otherwise override its correction."""
    stated = edit.profile.employment
    for key, mine in (("current_employer", "name"), ("current_title", "position")):
        if job.end_date or getattr(stated, key) != getattr(job, mine):
            continue
        if name == mine:
            edit.values["employment", key] = text or None
        elif name == "end_date" and any(map(str.isdigit, text)):
            edit.values["employment", key] = None
