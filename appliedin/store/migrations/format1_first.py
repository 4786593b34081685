"""Format 1: jobs, events, approvals, claims, outcomes, answers and boards."""

from sqlite_utils import Database

_FIRST = """
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    company TEXT NOT NULL,
    url TEXT NOT NULL,
    state TEXT NOT NULL,
    reason TEXT NOT NULL,
    score INTEGER,
    employer TEXT NOT NULL,
    likeness TEXT,
    board TEXT,
    stamp TEXT NOT NULL DEFAULT '',
    held INTEGER NOT NULL DEFAULT 0,
    version INTEGER NOT NULL DEFAULT 0,
    added TEXT NOT NULL,
    updated TEXT NOT NULL
);
CREATE INDEX jobs_state ON jobs (state);
CREATE INDEX jobs_employer ON jobs (employer, state);
CREATE INDEX jobs_likeness ON jobs (likeness);
CREATE INDEX jobs_likeness_state ON jobs (likeness, state);
CREATE TABLE postings (
    job_id INTEGER PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    posting TEXT NOT NULL
);
CREATE TABLE dossiers (
    job_id INTEGER PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    dossier TEXT NOT NULL
);
CREATE TABLE identities (
    key TEXT PRIMARY KEY,
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX identities_job ON identities (job_id);
CREATE TABLE events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    time TEXT NOT NULL,
    node TEXT NOT NULL,
    kind TEXT NOT NULL,
    detail TEXT NOT NULL,
    seconds REAL NOT NULL,
    input_tokens INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL
);
CREATE INDEX events_job ON events (job_id);
CREATE TABLE approvals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    digest TEXT NOT NULL,
    via TEXT NOT NULL,
    given TEXT NOT NULL,
    withdrawn TEXT
);
CREATE INDEX approvals_job ON approvals (job_id);
CREATE TABLE claims (
    approval_id INTEGER PRIMARY KEY REFERENCES approvals ON DELETE CASCADE,
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    status TEXT NOT NULL CHECK (status IN ('open', 'filed', 'marked', 'not_filed')),
    opened TEXT NOT NULL,
    closed TEXT
);
CREATE UNIQUE INDEX one_claim_a_job ON claims (job_id) WHERE status != 'not_filed';
CREATE TABLE outcomes (
    id INTEGER PRIMARY KEY,
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    outcome TEXT NOT NULL,
    time TEXT NOT NULL,
    note TEXT NOT NULL
);
CREATE INDEX outcomes_job ON outcomes (job_id);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    answer TEXT NOT NULL
);
CREATE TABLE paid_scores (
    key TEXT PRIMARY KEY,
    job_id INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    fit TEXT NOT NULL
);
CREATE INDEX paid_scores_job ON paid_scores (job_id);
CREATE TABLE boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    url TEXT NOT NULL UNIQUE,
    board TEXT NOT NULL,
    checked TEXT,
    error TEXT
);
CREATE TABLE seen (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
)
"""


def apply(db: Database) -> None:
    for statement in _FIRST.split(";"):
        db.execute(statement)
