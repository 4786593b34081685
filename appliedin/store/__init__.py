"""All SQL: migrations, jobs, events, approvals and claims."""
