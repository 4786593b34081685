from datetime import date, timedelta

from icalendar import Calendar
from playwright.sync_api import expect

from appliedin.services import decisions, tracker_import
from tests.jobs import answer_of, prepare, queue, view, waiting
from tests.web.visitor import browsing, submit, words


def ago(days):
    return (date.today() - timedelta(days=days)).isoformat()


def applied(store, days_ago=0, **posting):
    return decisions.mark(store, queue(store, **posting), "applied", on=ago(days_ago)).id


def column(visitor, name):
    visitor.open("/")
    return [words(tile.css_first(".employer .dim")) for tile in visitor.page.css(f".column.{name} .tile")]


def test_an_import_does_not_bury_today_and_the_outcome_shows(store, visitor, tmp_path):
    applied(store, company="Today")
    rows = [f"Firm {n},Engineer,{ago(400 - n)},{'Rejected' if n % 2 else 'Applied'}" for n in range(70)]
    (tmp_path / "old.csv").write_text("\n".join(["company,title,date,status", *rows]))
    tracker_import.import_history(store, tmp_path / "old.csv")
    assert (
        column(visitor, "applied")[:2] == ["Today", "Firm 68"] and column(visitor, "rejected")[0] == "Firm 69"
    )
    visitor.open("/receipts")
    assert [words(badge) for badge in visitor.page.css(".state")[:2]] == ["Applied", "Rejected"]
    visitor.open(f"/jobs/{store.jobs.last_id()}")
    assert words(visitor.page.css_first(".state")) == "Rejected" and not visitor.page.css(".note.good")


def test_an_offer_marked_by_mistake_is_undone_corrected_and_dated(store, visitor):
    job_id = applied(store, 9)
    visitor.open(f"/jobs/{job_id}/tracking")
    visitor.press("Record it", outcome="offer")
    assert "1 removed" in visitor.press("Undo")
    visitor.press("Put it back")
    visitor.press("Save the correction", "Edit “Offer”", outcome="interview", on=ago(4), value="By phone")
    assert f"Interview {date.fromisoformat(ago(4)):%d %b %Y} By phone" in visitor.text
    assert column(visitor, "interviewing") == ["Juniper Freight"] and column(visitor, "offer") == []


def test_not_sent_asks_first_and_an_old_tab_cannot_erase_an_interview(store, visitor):
    job_id = applied(store)
    visitor.open(f"/jobs/{job_id}/tracking")
    assert "never sent?" in visitor.press("It was not sent after all")
    old_tab = visitor.form("Yes, it was not sent")
    decisions.mark(store, job_id, "interview")
    assert "The employer has answered" in visitor.post(*old_tab) and view(store, job_id)["state"] == "applied"
    visitor.press("Remove it")
    assert "2 removed" in visitor.post(*old_tab) and view(store, job_id)["state"] == "queued"


def test_a_follow_up_is_drafted_to_the_contact_and_comes_due_again(store, visitor):
    job_id = applied(store, 30)
    visitor.open(f"/jobs/{job_id}/tracking")
    assert "not an email address" in visitor.press("Save the contact", name="Sam Ortiz", email="sam")
    assert visitor.page.css_first("[data-unsaved] [name=name]").attributes["value"] == "Sam Ortiz"
    assert "Hello Sam Ortiz," in visitor.press("Save the contact", name="Sam Ortiz", email="sam@example.com")
    visitor.press("I followed up")
    assert "No follow-up is due" in visitor.open("/follow-ups")
    visitor.open(f"/jobs/{job_id}/tracking")
    visitor.press("Save the correction", "Edit “Followed up”", on=ago(11))
    assert "1 follow-up due" in visitor.open("/follow-ups")


def test_an_interview_leads_the_board_and_has_a_calendar_file(store, visitor):
    applied(store, 30, company="Quiet")
    job_id = applied(store, 20)
    visitor.open(f"/jobs/{job_id}/tracking")
    visitor.press("Save the interview", start=f"{ago(-2)}T14:30", minutes="45", title="System design")
    (event,) = Calendar.from_ical(visitor.link("Add to my calendar").content).events
    assert f"{event.start.astimezone():%Y-%m-%d %H:%M}" == f"{ago(-2)} 14:30"
    visitor.press("Save the note", text="Ask about on-call")
    assert "Ask about on-call" not in visitor.press("Remove the note")
    assert "Ask about on-call" in visitor.press("Undo")
    visitor.open("/")
    assert [words(each.css("b")[-1])[:9] for each in visitor.page.css(".due a")] == ["System de", "Follow up"]


def test_after_a_refusal_the_receipt_is_of_what_was_handed_over(store, employer, visitor):
    job_id = prepare(store, employer, behaviour="invalid")
    visitor.open(f"/jobs/{job_id}")
    visitor.press("Approve and send")
    visitor.until_idle()
    visitor.open(f"/jobs/{job_id}")
    visitor.press("Save", "Email", value="new@example.com")
    assert answer_of(store, job_id, "email") == "new@example.com"
    visitor.press("Finish by hand")
    visitor.press("I have applied")
    visitor.open(f"/jobs/{job_id}/receipt")
    by_hand, refused = map(words, visitor.page.css("main .halves"))
    assert "You sent it yourself" in by_hand and "new@example.com" in by_hand
    assert "Earlier try" in refused and "priya.ro@example.com" in refused


def test_a_card_is_dragged_to_its_outcome(store, server):
    job_id = decisions.mark(store, waiting(store), "applied").id
    with browsing(server) as page:
        page.locator(".tile").drag_to(page.locator(".column.interviewing"))
        expect(page.locator(".column.interviewing .tile")).to_have_count(1)
        submit(page, "Undo")
        expect(page.locator(".column.applied .tile")).to_have_count(1)
    assert [each["outcome"] for each in view(store, job_id)["outcomes"]] == ["applied"]
