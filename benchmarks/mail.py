"""Mail: `kinds` and `cross-validate` score the classifier, `train` fits it, `mailbox` reads a large one."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from appliedin.mail.classify import classify
from appliedin.mail.kinds import Classification
from benchmarks.mail_training import (
    HELD_ASIDE,
    TRAINING_SETS,
    Labelled,
    fit,
    labelled,
    train,
    training_messages,
)
from tests.mail.letters import letter

_APPLICATIONS = 100


def report(name: str, readings: list[tuple[Labelled, Classification]], with_misses: bool = True) -> None:
    pairs = [(each.label, reading.kind) for each, reading in readings]
    rejections = [kind for label, kind in pairs if label == "rejection"]
    misses = [(each, reading) for each, reading in readings if each.label != reading.kind]
    silent = [(each.label, reading.kind) for each, reading in misses if not reading.doubt]
    print(
        f"{name}: {len(pairs) - len(misses)} of {len(pairs)} right; "
        f"{rejections.count('rejection')} of {len(rejections)} rejections found; "
        f"{sum(kind == 'rejection' != label for label, kind in pairs)} taken for one; "
        f"{sum(bool(reading.doubt) for _, reading in readings)} put to the person; "
        f"{sum('rejection' in pair for pair in silent)} wrong about a rejection without asking"
    )
    for each, reading in misses if with_misses else []:
        print(f"  {each.name!r}: {each.label}, read as {reading.kind}{'?' * bool(reading.doubt)}")


def kinds() -> None:
    for name in [*TRAINING_SETS, *HELD_ASIDE]:
        report(name, [(each, classify(each.message)) for each in labelled(name)], name not in HELD_ASIDE)


def cross_validate(folds: int = 5) -> None:
    """Each fifth of the training messages, read with weights fitted to the rest."""
    messages, readings = training_messages(), []
    for fold in range(folds):
        weights = fit([each for at, each in enumerate(messages) if at % folds != fold])
        readings += [(each, classify(each.message, weights)) for each in messages[fold::folds]]
    report("Cross-validated", readings)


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
    parser.add_argument("what", choices=("kinds", "cross-validate", "train", "mailbox"))
    parser.add_argument("--size", type=int, default=20_000)
    options = parser.parse_args()
    if options.what == "mailbox":
        mailbox(options.size)
    else:
        {"kinds": kinds, "cross-validate": cross_validate, "train": train}[options.what]()
