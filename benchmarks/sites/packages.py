"""Installing the sites' npm and PyPI packages and bundling their scripts, in the user's cache folder."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

CACHE = user_cache_path("appliedin-benchmarks")
SHARED_SCRIPT = Path(__file__).with_name("site-form.js")
_SOURCES = (".js", ".jsx", ".css", ".json")
_ESBUILD_OPTIONS = (
    "--bundle",
    "--minify",
    "--jsx=automatic",
    "--log-level=error",
    '--define:process.env.NODE_ENV="production"',
    "--define:process.env={}",
    *(
        f"--loader:.{suffix}=dataurl"
        for suffix in ("png", "gif", "webp", "svg", "woff", "woff2", "ttf", "eot")
    ),
)


class PackageError(Exception):
    """A package could not be installed, bundled or started."""


def npm_install(manifest: Path) -> Path:
    """The folder that holds the node_modules of this package.json."""

    def install(folder: Path) -> None:
        shutil.copy(manifest, folder / "package.json")
        quiet = ("--no-audit", "--no-fund", "--no-update-notifier", "--no-package-lock")
        _call(folder, "npm", "install", "--ignore-scripts", "--legacy-peer-deps", *quiet)

    return _cached(CACHE / f"npm-{_key(manifest.read_bytes())}", install)


def pip_install(requirements: Path) -> Path:
    """A folder for PYTHONPATH that holds these requirements."""

    def install(folder: Path) -> None:
        pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
        _call(folder, *pip, "install", "--no-compile", "--target", ".", "-r", str(requirements))

    return _cached(CACHE / f"pip-{_key(requirements.read_bytes(), sys.version.encode())}", install)


def bundle(entry: Path) -> Path:
    """The folder with page.js, and page.css if there are styles, built from this script.

    The script may import its neighbours, "site-form", and what the package.json beside it lists, which
    must include esbuild.
    """
    installed = npm_install(entry.with_name("package.json"))
    sources = [SHARED_SCRIPT, *sorted(path for path in entry.parent.iterdir() if path.suffix in _SOURCES)]

    def build(folder: Path) -> None:
        for source in sources:
            shutil.copy(source, folder)
        esbuild = str(installed / "node_modules/.bin/esbuild")
        alias = f"--alias:site-form=./{SHARED_SCRIPT.name}"
        _call(folder, esbuild, entry.name, "--outfile=out/page.js", alias, *_ESBUILD_OPTIONS)

    key = _key(*(source.read_bytes() for source in sources), " ".join(_ESBUILD_OPTIONS).encode())
    return _cached(installed / "builds" / f"{entry.stem}-{key}", build) / "out"


def _key(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def _cached(folder: Path, make: Callable[[Path], None]) -> Path:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (folder / ".complete").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            (folder / ".complete").touch()
    return folder


def _call(folder: Path, program: str, *arguments: str) -> None:
    if not shutil.which(program):
        raise PackageError(f"This site needs {program}. Install it, or name other sites.")
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise PackageError(f"{program} {' '.join(arguments)} failed:\n{done.stderr[-2000:]}")
