"""The whole of profile.toml."""

from appliedin.profile.facts import Facts
from appliedin.profile.search import Search
from appliedin.profile.settings import Budget, Queue, ResumeSettings


class Profile(Facts):
    search: Search = Search()
    resume: ResumeSettings = ResumeSettings()
    budget: Budget = Budget()
    queue: Queue = Queue()
