"""Live links. Only web, mail and phone addresses are ever made clickable."""

import re
from urllib.parse import quote

from appliedin.resume.render.layout import TextRun, printable

MAX_URL = 2000

# Web addresses inside a sentence. The Typst template is given the same pattern.
IN_TEXT = r"https?://[A-Za-z0-9][!#-'*-;=?-Z_a-z~]*[A-Za-z0-9/]"

_WEB = re.compile(r"(?P<scheme>https?://)?(?P<rest>[\w-]+(\.[\w-]+)+(:\d+)?([/?#]\S*)?)", re.IGNORECASE)
_EMAIL = re.compile(r"[^\s@]+@[\w-]+(\.[\w-]+)+")
_PHONE = re.compile(r"\+?[0-9 ()./\u2010-\u2015-]{6,30}")


def web(address: str) -> TextRun:
    address = printable(address)
    found = _WEB.fullmatch(address) if len(address) <= MAX_URL else None
    if not found:
        return TextRun(text=address)
    url = (found["scheme"] or "https://").lower() + quote(found["rest"], safe="%/:?#[]@!$&'()*+,;=")
    return TextRun(
        text=found["rest"].removeprefix("www.").rstrip("/"), url=url if len(url) <= MAX_URL else ""
    )


def email(address: str) -> TextRun:
    address = printable(address).removeprefix("mailto:")
    usable = len(address) <= 254 and _EMAIL.fullmatch(address)
    return TextRun(text=address, url=f"mailto:{quote(address, safe='@+')}" if usable else "")


def phone(number: str) -> TextRun:
    number = printable(number).removeprefix("tel:")
    # The "(0)" of "+44 (0)20" is dialled only from inside the country.
    dialled = re.sub(r"[^+0-9]", "", number.replace("(0)", "") if "+" in number else number)
    usable = _PHONE.fullmatch(number.replace("(+", "+(")) and 6 <= len(dialled) <= 16
    return TextRun(text=number, url=f"tel:{dialled}" if usable else "")
