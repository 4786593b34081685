"""A small copy of the ats-scrapers index on loopback, laid out as its publisher lays it out."""

import hashlib
import io
import re

import pyarrow as pa
import pyarrow.parquet as pq

from tests.postings.site import Answer

COLUMNS = [
    "url",
    "title",
    "company",
    "ats_type",
    "ats_id",
    "location",
    "is_remote",
    "salary_min",
    "salary_max",
    "salary_currency",
    "salary_period",
    "description",
    "posted_at",
    "apply_url",
    "raw",
    "country_iso",
]


def parquet(rows, columns=COLUMNS, **options):
    out = io.BytesIO()
    table = pa.table({name: pa.array([row.get(name) for row in rows]) for name in columns})
    pq.write_table(table, out, compression="zstd", **options)
    return out.getvalue()


class IndexServer:
    def __init__(self, site):
        self.site, self.url = site, f"{site.url}/jobhive/v1/manifest.json"
        self.ranges, self.sent = True, 0
        self.spoil = lambda answer: answer

    def publish(self, rows, companies=(), **options):
        systems = {row.get("ats_type", "greenhouse") for row in rows}
        slices = {
            name: [row for row in rows if row.get("ats_type", "greenhouse") == name] for name in systems
        }
        self.manifest = {
            "version": "2.0",
            "generated_at": "2026-12-28T04:00:00Z",
            "all": self._entry("all", rows, **options),
            "by_ats": {name: self._entry(f"{name}/jobs", slices[name], **options) for name in sorted(slices)},
            "companies": self._entry("companies", companies, columns=("ats", "name", "slug", "url")),
        }
        self.site.serve("/jobhive/v1/manifest.json", self.manifest)

    def files_asked_for(self):
        paths = (request.path for request in self.site.requests if request.path.endswith(".parquet"))
        return {path.removeprefix("/jobhive/v1/").removesuffix(".parquet") for path in paths}

    def _entry(self, name, rows, **options):
        body = parquet(rows, **options)
        digest = hashlib.sha256(body).hexdigest()
        url = self.site.serve(
            f"/jobhive/v1/{name}.parquet", lambda request: self._part(body, digest, request)
        )
        return {"parquet": url, "rows": len(rows), "size_bytes": 1, "parquet_sha256": digest}

    def _part(self, body, etag, request):
        answer = Answer(body, 200, {"ETag": etag})
        if self.ranges and (asked := re.fullmatch(r"bytes=(\d+)-(\d+)", request.headers.get("Range", ""))):
            first, last = int(asked[1]), min(int(asked[2]), len(body) - 1)
            headers = {"ETag": etag, "Content-Range": f"bytes {first}-{last}/{len(body)}"}
            answer = Answer(body[first : last + 1], 206, headers)
        self.sent += len(answer.body)
        return self.spoil(answer)
