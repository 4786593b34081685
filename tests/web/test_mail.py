from appliedin.services import decisions
from appliedin.services.mail import intake
from tests.jobs import queue
from tests.mail.letters import letter
from tests.web.visitor import words

INVITATION = letter(
    "Next steps at Juniper Freight",
    "We would like to invite you to an interview. <b>Which day</b> suits you?",
)
UNCLEAR = letter(
    "Your application",
    "Unfortunately we will not be moving forward with your application to Twin Oaks.",
    "Twin Oaks <no-reply@hire.lever.co>",
)


def apply_twice_at_one_employer(store):
    jobs = [queue(store, company="Twin Oaks", title=title) for title in ("Analyst", "Engineer")]
    return [decisions.mark(store, job_id, "applied").id for job_id in jobs]


def deliver(store, *messages):
    apply_twice_at_one_employer(store)
    for number, message in enumerate(messages):
        (path := store.home.root.parent / f"{number}.eml").write_bytes(message)
        intake.import_files(store, [path])


def outcomes(store, job_id):
    return [each["outcome"] for each in store.outcomes.of(job_id)]


def test_an_invitation_leads_the_board_and_can_be_undone(store, visitor):
    job_id = decisions.mark(store, queue(store), "applied").id
    visitor.open("/mail")
    visitor.press("Read them", files={"file": ("next.eml", INVITATION)})
    assert "<b>Which day</b>" in visitor.text and outcomes(store, job_id) == ["applied", "interview"]
    visitor.open("/")
    assert "Interview in your mail" in words(visitor.page.css_first(".due"))
    visitor.open(f"/jobs/{job_id}/tracking")
    visitor.press("It was read wrongly")
    assert outcomes(store, job_id) == ["applied"]
    visitor.press("Not about an application")
    assert "No message needs you" in visitor.press("Erase the copy")


def test_an_unclear_message_is_settled_by_the_person(store, visitor):
    first, second = apply_twice_at_one_employer(store)
    visitor.open("/mail")
    assert "1 message for you" in visitor.press("Read them", files={"file": ("which.eml", UNCLEAR)})
    assert outcomes(store, first) == outcomes(store, second) == ["applied"]
    visitor.press("Record it", job=second, kind="rejection")
    assert (outcomes(store, first), outcomes(store, second)) == (["applied"], ["applied", "rejected"])
