from appliedin.forms import Field
from appliedin.llm.form_answers import answer_questions
from tests.answers.people import YES_NO, job

FIELDS = [
    Field(id="town", label="Your municipality?"),
    Field(id="mentor", label="Have you mentored other engineers?", kind="radio", options=YES_NO),
    Field(id="budget", label="Have you owned a budget?", kind="radio", options=YES_NO),
    Field(id="terms", label="I accept the terms", kind="checkbox", topic="consent"),
]


def test_only_a_known_fact_or_a_line_that_bears_the_answer_out_comes_through(server, model):
    def reply(request):
        line = next(key for key, text in request.lines("resume").items() if "Mentored" in text)
        cited = [{"question_id": key, "value": "Yes", "lines": [line]} for key in ("q2", "q3", "q4")]
        return {"answers": [{"question_id": "q1", "fact_key": "person.city"}, *cited]}

    server.script("answer_questions", reply)
    advice = answer_questions(model, FIELDS, job())
    assert advice.mapped == {"town": "person.city"} and list(advice.cited) == ["mentor"]
    assert "Mentored 2 junior engineers" in advice.cited["mentor"].source
    sent = repr(server.requests)
    assert "Mentored" in sent and not any(private in sent for private in ("Priya", "0142", "165000", "78701"))


def test_no_call_is_made_when_nothing_is_left_to_ask(server, model):
    assert answer_questions(model, FIELDS[-1:], job()) == ({}, {})
    assert server.requests == []
