"""How much a PDF may ask of its reader."""

import zlib

from pdfminer.pdfdocument import PDFDocument
from pdfminer.pdfexceptions import PDFObjectNotFound
from pdfminer.pdftypes import LITERALS_FLATE_DECODE, PDFStream
from pdfminer.psparser import LIT

from appliedin.textfile import MB

MAX_PAGES = 40
MAX_MARKS = 600_000
MAX_UNPACKED_BYTES = 40 * MB


class PdfTooLarge(Exception):
    """Its text is the limit that was passed."""


def check_expansion(document: PDFDocument) -> None:
    """Pictures are left out of the count, since they are never unpacked."""
    room = MAX_UNPACKED_BYTES
    for number in {number for table in document.xrefs for number in table.get_objids()}:
        try:
            stream = document.getobj(number)
        except PDFObjectNotFound:
            continue
        if isinstance(stream, PDFStream) and stream.get("Subtype") is not LIT("Image"):
            room -= _unpacked_size(stream, room)
        if room <= 0:
            raise PdfTooLarge(f"{MAX_UNPACKED_BYTES // MB} MB once unpacked")


def _unpacked_size(stream: PDFStream, room: int) -> int:
    data = stream.get_rawdata() or b""
    if stream.decipher and stream.objid is not None and stream.genno is not None and data:
        data = stream.decipher(stream.objid, stream.genno, data, stream.attrs)
    try:
        for method, _ in stream.get_filters():
            if method in LITERALS_FLATE_DECODE:
                data = zlib.decompressobj().decompress(data, room)
            if len(data) >= room:
                break
    except zlib.error:
        return 0
    return len(data)
