"""The names that spreadsheets, trackers and scrapers give to a posting's fields."""

import re
import unicodedata
from functools import lru_cache

# Within a field, an earlier name wins over a later one when a row has both.
_NAMES = {
    "title": "title jobtitle position positiontitle role roletitle jobname positionname job jobrole vacancy "
    "opening stelle titel poste titre puesto name",
    "company": "company companyname employer employername organization organisation hiringorganization org "
    "firma unternehmen arbeitgeber entreprise empresa",
    "location": "location locations joblocation place where office standort ort lieu ubicacion",
    "city": "city",
    "state": "state region",
    "country": "country",
    "description": "description jobdescription descriptiontext descriptionhtml text jd content body details "
    "beschreibung descripcion summary",
    "direct_url": "joburldirect directurl",
    "url": "url joburl link joblink postingurl postinglink jobpostingurl jobpostinglink "
    "linktojob linktoposting absoluteurl hostedurl listingurl href lien enlace posting jobposting",
    "apply_url": "applyurl applylink applicationurl applicationlink",
    "posted": "dateposted posted postedat postedon posteddate postingdate published publishedat",
    "expires": "expires validthrough deadline closingdate",
    "remote": "isremote remote workplacetype",
    "pay_min": "paymin minamount salarymin minsalary minimumsalary salaryfrom",
    "pay_max": "paymax maxamount salarymax maxsalary maximumsalary salaryto",
    "pay": "salary pay salaryrange payrange compensation",
    "pay_currency": "paycurrency currency salarycurrency",
    "pay_per": "payper interval salaryperiod payperiod salaryinterval",
    "requisition": "requisition requisitionid reqid requisitionnumber",
    "outcome": "outcome result",
    "status": "status applicationstatus stage currentstatus list response statut estado",
    "applied": "dateapplied applieddate appliedon appliedat applicationdate dateofapplication datesubmitted "
    "submittedon datesent bewerbungsdatum applied submitted sent",
    "date": "date datum fecha when",
}


@lru_cache(maxsize=64)
def columns_of(header: tuple[str, ...]) -> list[tuple[str, int]]:
    """Each known column's field and position, the preferred columns first."""
    keys = [_key(name) for name in header]
    pairs = ((field, name) for field, names in _NAMES.items() for name in names.split())
    return [(field, at) for field, name in pairs for at, key in enumerate(keys) if key == name]


def _key(name: str) -> str:
    return re.sub(r"\([^()]*\)|[^a-z]", "", unicodedata.normalize("NFKD", name[:100]).lower())
