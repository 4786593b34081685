import io
import zipfile
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliedin.errors import BadInput
from appliedin.resume.importers.read import read_resume
from tests.resume.importers.files import LAYOUTS, imported, pdf, saved

DOCUMENT = "\\documentclass{article}\n%s\n\\begin{document}\nAda Quill\n\n%s\n\\end{document}"


def zipped(part, data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(part, data)
    return file.getvalue()


def bare_pdf(content=b"", trailer=b""):
    packed = zlib.compress(content, 1)
    return (
        b"%%PDF-1.4\n1 0 obj\n<</Type/Catalog/Pages 2 0 R>>\nendobj\n"
        b"2 0 obj\n<</Type/Pages/Kids[3 0 R]/Count 1>>\nendobj\n"
        b"3 0 obj\n<</Type/Page/MediaBox[0 0 99 99]/Contents 4 0 R>>\nendobj\n"
        b"4 0 obj\n<</Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream\nendobj\n"
        b"trailer\n<</Root 1 0 R%s>>\n%%%%EOF\n" % (len(packed), packed, trailer)
    )


def aliases():
    levels = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))
    return f"a0: &a0 x\n{levels}cv:\n  name: *a9\n"


LOCK = b"/ID[(a)(a)]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O(%s)/U(%s)>>" % (b"o" * 32, b"u" * 32)
CASES = {
    "empty": (lambda: b" \n", "no text"),
    "picture": (lambda: b"\x89PNG\r\n", "picture"),
    "old word": (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "old Word"),
    "noise": (lambda: bytes(range(256)) * 4, "damaged"),
    "long text": (lambda: "word\n" * 6000, "over the limit"),
    "scan": (lambda: pdf("#rect(width: 5cm, height: 5cm)"), "scan"),
    "cut pdf": (lambda: pdf("Ada Quill")[:300], "damaged PDF"),
    "locked pdf": (lambda: bare_pdf(trailer=LOCK), "password"),
    "many pages": (lambda: pdf("#for n in range(41) [a #pagebreak()]"), "40 pages"),
    "swelling pdf": (lambda: bare_pdf(b" " * 45_000_000), "once unpacked"),
    "other zip": (lambda: zipped("content.xml", "<a/>"), "not a Word document"),
    "broken docx": (lambda: zipped("word/document.xml", "<a>"), "damaged"),
    "entities": (lambda: zipped("word/document.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "damaged"),
    "swelling docx": (lambda: zipped("word/document.xml", b" " * 22_000_000), "once unpacked"),
    "yaml aliases": (aliases, "expands past"),
    "yaml loop": (lambda: "cv:\n  name: &a [*a]\n", "YAML|nested"),
    "yaml indent": (lambda: "cv:\n  name: a\n b: c\n", "line 3"),
    "endless macro": (lambda: DOCUMENT % ("\\def\\a{\\a\\a\\a\\a\\a\\a\\a\\a}", "\\a"), "expand past"),
}


@pytest.mark.parametrize("case", CASES)
def test_an_unusable_file_is_refused_with_the_cause(tmp_path, case):
    make, cause = CASES[case]
    with pytest.raises(BadInput, match=cause):
        imported(tmp_path, make(), "resume")


def test_input_reads_inside_the_folder_only(tmp_path):
    folder = tmp_path / "cv"
    (folder / "parts").mkdir(parents=True)
    saved(folder / "parts", "Inside line", "inner.tex")
    outside = saved(tmp_path, "Outside line", "outer.tex")
    assert "Inside line" in imported(folder, DOCUMENT % ("\\input{settings}", "\\input{parts/inner}")).text
    for name in ("../outer", outside.as_posix()):
        with pytest.raises(BadInput, match="inside its folder"):
            imported(folder, DOCUMENT % ("", f"\\input{{{name}}}"))


def test_a_file_that_includes_itself_is_refused(tmp_path):
    with pytest.raises(BadInput, match="includes itself"):
        imported(tmp_path, DOCUMENT % ("", "\\input{cv}"), "cv.tex")


@settings(max_examples=16)
@given(
    st.sampled_from(["moderncv.tex", "markdown.md", "date-rows.docx", "flowing-columns.pdf"]), st.randoms()
)
def test_a_mangled_file_imports_or_is_refused(tmp_path_factory, name, random):
    data = bytearray((LAYOUTS / name).read_bytes())
    for _ in range(4):
        at = random.randrange(len(data))
        data[at : at + random.randrange(30)] = random.choice([b"", b"{", b"}", b"\\", b"\n", b"**", b"0"])
    path = saved(tmp_path_factory.getbasetemp(), bytes(data), name)
    try:
        assert read_resume(path).text
    except BadInput as refusal:
        assert name in str(refusal)
