"""Mail: `python -m benchmarks.mail kinds` for the classifier, and `mailbox` for a large one."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from pathlib import Path

from appliedin.mail.classify import classify
from appliedin.mail.kinds import Classification
from appliedin.mail.message import parse_message
from tests.mail.letters import letter

SETS = Path(__file__).parent.parent / "fixtures" / "mail"
HELD_ASIDE = "held_aside"  # Only its totals are shown, so that nobody tunes on its misses.
_ENCODINGS = ("8bit", "quoted-printable", "base64")
_APPLICATIONS = 100


def classified(name: str) -> Iterator[tuple[str, str, Classification]]:
    """The subject, the label and the reading, for each message of a set."""
    for label, entries in tomllib.loads((SETS / f"{name}.toml").read_text("utf-8")).items():
        for number, (subject, body) in enumerate(entries):
            form = {"subtype": "html" if body.startswith("<") else "plain", "cte": _ENCODINGS[number % 3]}
            data = letter(subject, body, "Team <team@mail.example>", **form)
            yield subject, label, classify(parse_message(data))


def kinds() -> None:
    for path in sorted(SETS.glob("*.toml")):
        readings = list(classified(path.stem))
        results = [(subject, label, reading.kind) for subject, label, reading in readings]
        asked = sum(bool(reading.doubt) for _, _, reading in readings)
        silent = sum(
            label != each.kind and "rejection" in (label, each.kind) and not each.doubt
            for _, label, each in readings
        )
        rejections = [kind for _, label, kind in results if label == "rejection"]
        false = sum(kind == "rejection" != label for _, label, kind in results)
        print(
            f"{path.stem}: {sum(label == kind for _, label, kind in results)} of {len(results)} right; "
            f"{rejections.count('rejection')} of {len(rejections)} rejections found; {false} taken for one; "
            f"{asked} put to the person; {silent} wrong about a rejection without asking"
        )
        for subject, label, kind in results:
            if label != kind and path.stem != HELD_ASIDE:
                print(f"  {subject!r}: {label}, read as {kind}")


def mailbox(size: int) -> None:
    from tests.mail.dovecot import Dovecot

    with Dovecot() as server, tempfile.TemporaryDirectory() as folder:
        os.environ |= {"APPLIEDIN_HOME": f"{folder}/home", "APPLIEDIN_MAIL_PASSWORD": server.password}
        rows = "".join(f"Firm{number},Analyst\n" for number in range(_APPLICATIONS))
        (tracker := Path(folder, "past.csv")).write_text(f"company,title\n{rows}")
        _measured("import", str(tracker))
        filler = letter("Weekend plans", "Some ordinary words on a line.\n" * 300, "Sam <sam@friend.example>")
        for number in range(size):
            firm, rest = divmod(number, max(1, size // _APPLICATIONS))
            if rest:
                server.deliver(filler.replace(b"Message-ID: <", b"Message-ID: <%d." % number))
            else:
                sender = f"Firm{firm} <no-reply@hire.lever.co>"
                server.deliver(letter("Thank you", "We will not proceed with your application.", sender))
        _measured("mail", "connect", server.address, "--host", f"127.0.0.1:{server.port}")
        print("First check:", _measured("mail", "check"))
        for _ in range(3):
            server.deliver(letter("Lunch", "At one?", "Sam <sam@friend.example>"))
        print("After 3 more:", _measured("mail", "check"))


def _measured(*arguments: str) -> str:
    started = time.monotonic()
    command = [sys.executable, "-m", "appliedin", *arguments, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read() if process.stdout else b""
        _, failed, usage = os.wait4(process.pid, 0)
    if failed:
        sys.exit(output.decode())
    if "check" not in arguments:
        return ""
    report, peak = json.loads(output), usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return (
        f"{report['read']:,} headers, {report['fetched']} texts, {len(report['kept'])} kept; {peak:.0f} MB "
        f"at most, {usage.ru_utime + usage.ru_stime:.1f} s of CPU, {time.monotonic() - started:.1f} s in all"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("kinds", "mailbox"))
    parser.add_argument("--size", type=int, default=20_000)
    options = parser.parse_args()
    kinds() if options.what == "kinds" else mailbox(options.size)
