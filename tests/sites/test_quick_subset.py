"""Six of the benchmark's sites, from `add` to the employer's log."""

import shutil

import pytest

from benchmarks.sites.catalog import find_site
from benchmarks.sites.runner import measure

QUICK = [
    "choices",
    "django-as-p",
    "refusal-portuguese",
    "table-layout",
    "upload-insert-mail",
    "yii-validation",
]


@pytest.mark.parametrize("name", QUICK)
def test_the_application_ends_as_the_site_makes_it(name, tmp_path):
    if name == "choices" and not shutil.which("npm"):
        pytest.skip("this site is built with npm")
    result = measure(find_site(name), keep=tmp_path)
    assert result.verdict == "right", f"{result.reason} (see {tmp_path / name})"
