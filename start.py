"""Install AppliedIn into .venv, with a browser if none is found, then run the demo or the tests.

python3 start.py          the demo
python3 start.py test     the tests; further arguments go to pytest
python3 start.py install  nothing more than the set-up, with the development tools
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
HAVE_BROWSER = "from appliedin.browser.install import ensure_browser; ensure_browser(print)"


def run(*command: object, advice: str = "") -> None:
    if code := subprocess.call([str(part) for part in command], cwd=ROOT):
        sys.exit(advice or code)


def install(target: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest() + target
    record = VENV / "installed"
    if record.exists() and record.read_text().startswith(wanted):
        return
    print("Installing into .venv. This takes a minute or two, once.", flush=True)
    if not record.exists():
        run(sys.executable, "-m", "venv", VENV, advice="Python cannot make a venv. Install python3-venv.")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)
    # pip compiles the source of any install but an editable one.
    run(PYTHON, "-m", "compileall", "-q", "appliedin")
    record.write_text(wanted)


def main(job: str = "demo", *rest: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036  (this runs before anything checks the version)
        sys.exit("AppliedIn needs Python 3.11 or later.")
    if job not in ("demo", "test", "install"):
        sys.exit(__doc__)
    install("." if job == "demo" else ".[dev]")
    if job == "demo":
        run(PYTHON, "-m", "appliedin", "demo")
        activate = r".venv\Scripts\activate" if os.name == "nt" else "source .venv/bin/activate"
        print(f"To get the `appliedin` command in this shell: {activate}")
        return
    run(PYTHON, "-c", HAVE_BROWSER)
    if job == "test":
        # One more than the cores, since tests spend part of their time waiting on a browser.
        workers = min((os.cpu_count() or 1) + 1, 6)
        run(PYTHON, "-m", "pytest", "-n", workers, "--dist", "worksteal", *rest)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
