"""An OpenAI-compatible server on loopback that says what a test tells it to.

    with ScriptedServer() as server:
        server.use(monkeypatch)                            # Or pass server.env to a subprocess.
        server.script("critique", NEEDS_WORK)              # The last reply of a script repeats.
        server.script("score", error(429), VALID)          # A rate limit, then as usual.
        ...
        assert len(server.asked("tailor")) == 2

A task is a prompt's name (TASKS), or "*" for all. A reply is a dict (sent as the model's JSON), a string
(the model's text), a `Raw` (the whole HTTP response), VALID, or a function from the `Request` to one of them.
"""

import json
import re
import threading
import uuid
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from appliedin.llm.meter import OverBudget
from appliedin.llm.prompting import PROMPTS, prompt

TASKS = tuple(sorted(path.stem for path in PROMPTS.glob("*.md")))
VALID = object()
APPROVES = {"feedback": [], "aligned": True, "truthful": True, "bullets_preserved": True}
NEEDS_WORK = APPROVES | {"aligned": False, "feedback": ["work.0.0: use the posting's words."]}


@dataclass
class Request:
    body: dict
    headers: Message

    @property
    def text(self):
        return "\n\n".join(message["content"] for message in self.body["messages"])

    @property
    def task(self):
        return next(task for task in TASKS if self.text.startswith(prompt(task)))

    def block(self, name):
        found = re.search(rf"<{name}>\n(.*?)\n</{name}>", self.text, re.DOTALL)
        return found[1] if found else ""

    def lines(self, name):
        """A block of "id: text" lines."""
        return dict(line.split(": ", 1) for line in self.block(name).splitlines() if ": " in line)


@dataclass
class Raw:
    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    fault: str = ""  # "hang", "trickle", "drop" (before any reply) or "cut" (halfway through it).


HANG, TRICKLE, DROP, CUT = (Raw(" " * 5000, fault=fault) for fault in ("hang", "trickle", "drop", "cut"))


def completion(content, finish="stop", usage=(100, 20), **message):
    text = json.dumps(content) if isinstance(content, dict) else content
    choice = {
        "index": 0,
        "finish_reason": finish,
        "message": {"role": "assistant", "content": text, **message},
    }
    body = {"id": "scripted", "object": "chat.completion", "model": "scripted", "choices": [choice]}
    return Raw(
        body | ({"usage": {"prompt_tokens": usage[0], "completion_tokens": usage[1]}} if usage else {})
    )


def error(status, message="scripted failure", headers=None, **details):
    return Raw({"error": {"message": message, **details}}, status, headers or {})


def scored(score):
    """A valid score reply with this number."""
    return lambda request: valid_reply(request) | {"score": score}


def valid_reply(request):
    """What a cautious, honest model would say."""
    match request.task:
        case "score":
            quotes = sorted(request.block("resume").splitlines(), key=len)[-2:]
            met = [{"requirement": quote[:40], "must_have": True, "evidence": quote} for quote in quotes]
            gap = {"requirement": "Scala", "must_have": False, "evidence": ""}
            return {"requirements": [*met, gap], "gaps": ["Scala"], "summary": "A good fit.", "score": 82}
        case "tailor":
            lines = request.lines("resume_lines").items()
            edits = [
                (id_, re.sub(r"\bPostgres\b", "PostgreSQL", text))
                for id_, text in lines
                if "Postgres " in text and id_.startswith("work")
            ]
            return {"edits": [{"id": id_, "text": text, "requirement": "PostgreSQL"} for id_, text in edits]}
        case "draft":
            built = [
                (id_, text) for id_, text in request.lines("resume").items() if text.startswith("Built ")
            ]
            text = f"I b{built[0][1][1:].rstrip('.')}. [{built[0][0]}]" if built else ""
            return {"drafts": [{"question_id": id_, "text": text} for id_ in request.lines("questions")]}
        case "review_draft":
            return {
                "sentences": [{"number": number, "truthful": True} for number in request.lines("sentences")]
            }
        case "pick_control":
            controls = request.lines("controls").items()
            return {"index": next((int(index) for index, name in controls if "apply" in name.lower()), -1)}
    fixed = {"critique": APPROVES, "answer_questions": {"answers": []}, "structure_resume": {"jobs": []}}
    return fixed.get(request.task, {"word": "ready", "number": 7})


class ScriptedServer:
    def __init__(self, delay=0.0):
        self.delay = delay  # Seconds before each reply.
        self.requests = []
        self.closing = threading.Event()
        self._scripts = {}
        self._lock = threading.Lock()
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.scripted = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        # A name of its own, since ports are reused and the client remembers each model's quirks.
        self.env = {"OPENAI_BASE_URL": self.url, "APPLIEDIN_MODEL": f"scripted-{uuid.uuid4().hex[:6]}"}

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()

    def use(self, monkeypatch):
        for name, value in self.env.items():
            monkeypatch.setenv(name, value)

    def script(self, task, *replies):
        assert task in (*TASKS, "*")
        self._scripts[task] = list(replies)

    def asked(self, task):
        return [request for request in self.requests if request.task == task]

    def answer(self, request):
        with self._lock:
            self.requests.append(request)
            script = self._scripts.get(request.task) or self._scripts.get("*") or [VALID]
            reply = script.pop(0) if len(script) > 1 else script[0]
        reply = reply(request) if callable(reply) else reply
        reply = valid_reply(request) if reply is VALID else reply
        # Rounded, so that no count lands on a context size by chance.
        usage = (len(request.text) // 4 // 100 * 100 + 20, len(str(reply)) // 4 + 1)
        return reply if isinstance(reply, Raw) else completion(reply, usage=usage)


class Tally:
    """A meter that keeps what it is told."""

    def __init__(self, most_calls=100, seconds=600.0):
        self.most_calls, self.seconds = most_calls, seconds
        self.calls, self.retries = [], []

    def admit(self):
        left = self.seconds - sum(call.seconds for call in self.calls)
        if len(self.calls) >= self.most_calls or left <= 0:
            raise OverBudget("the test's budget is spent")
        return left

    def record(self, call):
        self.calls.append(call)

    def retrying(self, why):
        self.retries.append(why)


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        scripted = self.server.scripted
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        known = self.path == "/v1/chat/completions"
        reply = scripted.answer(Request(body, self.headers)) if known else Raw("404 page not found", 404)
        scripted.closing.wait(None if reply.fault == "hang" else scripted.delay)
        if reply.fault not in ("hang", "drop"):
            with suppress(OSError):
                self._send(reply, scripted.closing)

    def _send(self, reply, closing):
        data = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(data),
            **reply.headers,
        }.items():
            self.send_header(name, str(value))
        self.end_headers()
        while reply.fault == "trickle" and not closing.wait(0.05):
            self.wfile.write(b" ")
        self.wfile.write(data[: len(data) // 2] if reply.fault else data)

    def log_message(self, *_):
        pass
