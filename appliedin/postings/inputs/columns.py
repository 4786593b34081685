"""The names that spreadsheets, trackers and scrapers give to a posting's fields."""

import re
import unicodedata
from functools import lru_cache

# Within a field, an earlier name wins over a later one when a row has both.
_NAMES = {
    "title": "title jobtitle jobposition position positiontitle role roletitle jobname positionname "
    "job jobrole vacancy opening stelle titel poste titre puesto name",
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
    "outcome": "outcome result response ergebnis",
    "status": "status applicationstatus stage currentstatus list listname statut estado",
    "applied": "dateapplied applieddate appliedon appliedat applicationdate dateofapplication datesubmitted "
    "submittedon datesent bewerbungsdatum applied submitted sent",
    "date": "date datum fecha when",
    "status_date": "statusdate lastupdated lastupdate responsedate",
    "interview": "interview interviewed interviewdate",
    "offer": "offer offerdate",
    "rejected": "rejected rejection rejectiondate",
    "notes": "notes note comments comment notizen notas",
    "contact": "contact contactname contactperson recruiter recruitername ansprechpartner",
    "contact_email": "contactemail recruiteremail",
}
# For a column that has none of those names: the words that its name is made of.
_MADE_OF = {
    "status": r"(my|job|current|app|application|pipeline|hiring|interview|bewerbungs)*"
    r"(status|stage|phase|progress)+",
    "applied": r"(date|day|when)?(of|i)?(app|application)?(applied|submitted|submission|sent)(on|at|date|yn)?"
    r"|beworbenam|date(de)?candidature|fechade(solicitud|postulacion)",
    "title": r"(job)?(title|role|position)+(applied(for|to)?|name)?",
    "company": r"(company|employer|organi[sz]ation)+(name|appliedto)?",
    "url": r"(job|post|posting|listing|ad|advert)+(url|link)"
    r"|(url|link)(to)?(the)?(job|post|posting|listing|ad|advert)+",
}


@lru_cache(maxsize=64)
def columns_of(header: tuple[str, ...]) -> list[tuple[str, int]]:
    """Each known column's field and position, the preferred columns first."""
    keys = [_key(name) for name in header]
    pairs = ((field, name) for field, names in _NAMES.items() for name in names.split())
    named = [(field, at) for field, name in pairs for at, key in enumerate(keys) if key == name]
    rest = sorted(set(range(len(keys))) - {at for _, at in named})
    return named + [
        (field, at) for field, words in _MADE_OF.items() for at in rest if re.fullmatch(words, keys[at])
    ]


def _key(name: str) -> str:
    return re.sub(r"\([^()]*\)|[^a-z]", "", unicodedata.normalize("NFKD", name[:100]).lower())
