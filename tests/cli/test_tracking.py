from appliedin.services import decisions
from tests.jobs import cli, cli_json, queue


def test_an_application_is_tracked_at_the_terminal(store, tmp_path):
    job_id, other = (decisions.mark(store, queue(store), "applied", on="2020-01-06").id for _ in range(2))
    cli("mark", job_id, "offer", "--on", "2020-01-20")
    (contact,) = cli_json("contact", job_id, "Sam [b]Ortiz", "--email", "sam@example.com")["contacts"]
    assert "belongs to job" in cli("contact", other, "--remove", contact["id"], code=2).err
    tracked = cli_json("interview-time", job_id, "2099-01-05 14:30+01:00", "--title", "Panel")
    assert tracked["interviews"][0]["start"].startswith("2099-01-05T13:30")
    assert "interview" in cli("outcome", tracked["outcomes"][-1]["id"], "--to", "interview").out

    assert "Sam [b]Ortiz" in cli("track", job_id, "--ics", tmp_path / "panel.ics").out
    assert b"DTSTART:20990105T133000Z" in (tmp_path / "panel.ics").read_bytes()
    board = cli("board").out
    assert board.index("interview on") < board.index("follow up") < board.index("Interviewing (1)")
    assert cli("follow-up", job_id).out.startswith("To: sam@example.com")
