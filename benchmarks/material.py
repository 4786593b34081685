"""Where the benchmarks find their data."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"


def real() -> Path:
    """The captured forms, postings, questions and resumes: other people's files, kept outside the project."""
    folder = Path(os.environ.get("REAL_MATERIAL", ROOT.parent / "shared" / "real"))
    if not folder.is_dir():
        sys.exit("This benchmark needs the captured real material. Set REAL_MATERIAL to its folder.")
    return folder
