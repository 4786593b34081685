"""The folder that holds everything, and where each thing lives in it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Self

from appliedin.errors import AppliedInError, BadInput


class Busy(AppliedInError):
    pass


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def locate(cls) -> Self:
        if given := os.environ.get("APPLIEDIN_HOME"):
            return cls(Path(given).expanduser().absolute())
        from platformdirs import user_data_path

        return cls(user_data_path("appliedin", appauthor=False))

    def create(self) -> None:
        try:
            self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self.database.exists():
                self.root.chmod(0o700)
                self.database.touch(mode=0o600)
            self.locks.mkdir(mode=0o700, exist_ok=True)
        except OSError as error:
            raise BadInput(
                f"Cannot keep data in {self.root}: {error.strerror}. "
                "Set APPLIEDIN_HOME to a folder that you can write to."
            ) from None

    @property
    def database(self) -> Path:
        return self.root / "appliedin.db"

    @property
    def checkpoints(self) -> Path:
        return self.root / "checkpoints.db"

    @property
    def profile(self) -> Path:
        return self.root / "profile.toml"

    @property
    def resume(self) -> Path:
        return self.root / "resume.json"

    @property
    def originals(self) -> Path:
        return self.root / "original"

    @property
    def locks(self) -> Path:
        return self.root / "locks"

    @property
    def environment(self) -> Path:
        return self.root / "environment"

    @property
    def logs(self) -> Path:
        return self.root / "logs"

    @property
    def jobs(self) -> Path:
        return self.root / "jobs"

    @contextmanager
    def lock(self, name: str, wait: float = 0) -> Iterator[None]:
        """The system frees it when the process dies, so no crash leaves it held. A wait of -1 is endless."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.locks / f"{name.replace(' ', '-')}.lock", mode=0o600)
        try:
            lock.acquire(timeout=wait)
        except Timeout:
            raise Busy(f"Another AppliedIn is working on {name}. Try again when it has finished.") from None
        try:
            yield
        finally:
            lock.release()

    def original(self) -> Path | None:
        """The resume file that the person imported, untouched."""
        return max(self.originals.glob("[!.]*"), key=lambda path: path.stat().st_mtime_ns, default=None)

    def job(self, job_id: str) -> Path:
        return self.jobs / job_id

    def login(self, site: str) -> Path:
        return self.root / "logins" / f"{sha256(site.encode()).hexdigest()[:16]}.json"


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file so that a crash or a full disk leaves the old one or the new one, never a part."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{path.name}")
    try:
        with draft.open("wb") as file:
            draft.chmod(0o600)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
