"""The fictional candidate, and the employers on loopback that the demo and the tests apply to."""

from pathlib import Path

CANDIDATE = Path(__file__).parent / "candidate"
