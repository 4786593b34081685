"""The zip that a Word file is, opened within limits."""

import io
import posixpath
import re
import zipfile
import zlib
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from appliedin.errors import BadInput
from appliedin.textfile import MB

MAX_UNPACKED_BYTES = 20 * MB


class Package:
    def __init__(self, data: bytes, name: str) -> None:
        self.name, self.room = name, MAX_UNPACKED_BYTES
        try:
            self.zip = zipfile.ZipFile(io.BytesIO(data))
        except (zipfile.BadZipFile, ValueError, NotImplementedError):
            raise self._damaged() from None
        self.parts = set(self.zip.namelist())

    def main_part(self) -> str:
        found = sorted(part for part in self.parts if re.fullmatch(r"word/document\d*\.xml", part))
        if not found:
            raise BadInput(
                f"{self.name} is not a Word document, though it may be from Pages or LibreOffice, "
                "nor LinkedIn's export with its Profile.csv. "
                "Save it as PDF or DOCX, and import that."
            )
        return found[0]

    def xml(self, part: str) -> Element:
        """The part's tree without namespaces, so that Word's strict and usual forms read alike."""
        if part not in self.parts:
            return Element("absent")
        data = self._unpacked(part)
        if b"<!DOCTYPE" in data.replace(b"\0", b""):
            raise self._damaged()
        try:
            root = ElementTree.fromstring(data)
        except (ElementTree.ParseError, LookupError, ValueError):
            raise self._damaged() from None
        for element in root.iter():
            element.tag = element.tag.rpartition("}")[2]
            element.attrib = {key.rpartition("}")[2]: value for key, value in element.attrib.items()}
        return root

    def links(self, part: str) -> dict[str, str]:
        folder, file = posixpath.split(part)
        return {
            link.get("Id", ""): link.get("Target", "") for link in self.xml(f"{folder}/_rels/{file}.rels")
        }

    def _unpacked(self, part: str) -> bytes:
        try:
            with self.zip.open(part) as file:
                data = file.read(self.room + 1)
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
            raise self._damaged() from None
        self.room -= len(data)
        if self.room < 0:
            raise BadInput(
                f"{self.name} is over the limit of {MAX_UNPACKED_BYTES // MB} MB of text and formatting "
                "once unpacked. Use a shorter file."
            )
        return data

    def _damaged(self) -> BadInput:
        return BadInput(
            f"{self.name} is a damaged or locked Word file. Open it, save a new copy, and import that."
        )
