"""Telling one opening from another.

A wrong merge loses a job, while a missed one costs a warning at approval. So postings share an identity key
only when they are certainly one job, and the doubtful cases share a likeness key.
"""

import hashlib
import re
import unicodedata
from functools import lru_cache

from appliedin import phrases
from appliedin.postings.addresses import Address, address_of
from appliedin.postings.posting import Posting
from appliedin.postings.urls import hostname, link_of

SAME_TEXT = 0.9  # The share of word triples that two copies of one text have in common.
MIN_WORDS = 25  # A shorter text is too little to know an opening by.
REPOST_DAYS = 7  # Twins that one site published closer together than this are two seats.

_LEGAL_FORMS = re.compile(rf"( {phrases.pattern('company_names.legal_forms')})+$")
_GENDER_MARK = re.compile(r"\(?\b[mwfhdx]\s?[/|]\s?[mwfhdx](\s?[/|]\s?[mwfdx])?\b\)?|\(all genders?\)", re.I)
# Released homes hold these systems' jobs under their addresses alone, so they keep both kinds of key.
_ALSO_BY_URL = ("bamboohr", "breezy", "oracle", "pinpoint", "rippling")
_SHORT_FORMS = {"sr": "senior", "snr": "senior", "jr": "junior", "mgr": "manager", "and": ""}


def identity_keys(posting: Posting) -> list[str]:
    """Two postings that share one of these are certainly one job."""
    keys = _url_keys(posting.url, posting, own=True) if posting.url else []
    for url in filter(None, (posting.apply_url, *posting.aliases)):
        keys += _url_keys(url, posting, own=False)
    if (requisition := _requisition(posting)) and likeness_key(posting):
        keys.append(f"requisition:{requisition}|{_role(posting)}")
    if not posting.url and (posting.title or posting.description):
        text = " ".join([posting.requisition, posting.apply_url, *posting.description.split()])
        digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]
        keys.append(f"text:{digest}|{_role(posting)}")
    return list(dict.fromkeys(keys))


def likeness_key(posting: Posting) -> str | None:
    """Postings that share this may be one job: the same title at the same employer."""
    address = address_of(posting.url)
    company = company_key(posting.company or (address.account if address else ""))
    title = sorted(_title_words(posting.title))
    return f"{company}|{' '.join(title)}" if company and title else None


@lru_cache(maxsize=1024)
def company_key(name: str) -> str:
    """One spelling for "The Acme Co., Inc." and "ACME"."""
    words = " ".join(_words(re.sub(r"\.(com|io|ai)\b|[.'’]", "", name, flags=re.I)))
    return _LEGAL_FORMS.sub("", words[:200].removeprefix("the ")).replace(" and ", " ").replace(" ", "")


def names_one_job(url: str) -> bool:
    """False for no address, and for one that may serve many jobs, such as a candidate portal's."""
    address = address_of(url) if url else None
    return bool(address.job if address else url and link_of(url).has_job_id)


def same_opening(a: Posting, b: Posting) -> bool:
    """Whether two postings are one job: by a key, as a copy on another site, or as a later repost."""
    if set(identity_keys(a)) & set(identity_keys(b)):
        return True
    if likeness_key(a) is None or likeness_key(a) != likeness_key(b) or not _same_place(a, b):
        return False
    if _requisition(a) and _requisition(b):
        return _requisition(a) == _requisition(b)
    if _sites(a) & _sites(b) and not (a.posted and b.posted and abs(a.posted - b.posted).days >= REPOST_DAYS):
        return False
    return _same_text(a.description, b.description)


def _url_keys(url: str, posting: Posting, own: bool) -> list[str]:
    address = address_of(url)
    if address and address.system in _ALSO_BY_URL:
        by_id = [f"{address.system}:{address.account}:{address.job}".lower()] if address.job else []
        return by_id + _link_keys(url, None, posting, own)
    if address and address.job:
        return _system_keys(address, url, posting)
    return _link_keys(url, address, posting, own)


def _link_keys(url: str, address: Address | None, posting: Posting, own: bool) -> list[str]:
    link = link_of(url)
    if link.has_job_id and not address:
        return [f"url:{link}"]
    with_role = f"url:{link}|{_role(posting)}"
    if link.is_general or (address and not link.query):
        return [with_role] if own else []
    # A form or a canonical link without a job's id may serve many jobs, so it counts only with the title.
    keys = [f"url:{link}"] if own else []
    return [*keys, with_role] if posting.title else keys


def _system_keys(address: Address, url: str, posting: Posting) -> list[str]:
    system, account, job = address.system, address.account.lower(), address.job.lower()
    if system == "workday":
        # The slug is the title and the requisition, with "-1" added each time that it is posted again.
        requisition = re.sub(r"(?<=\d{5})-\d$", "", job.partition("_")[2])
        # One tenant is osv-acme in a host name and osv_acme in a path.
        return [f"workday:{name}:{requisition}" for name in (account, account.replace("_", "-"))]
    if system in ("personio", "recruitee", "teamtailor", "icims"):
        return [f"{system}:{account}:{job}"]
    if len(job) >= 5:
        return [f"{system}:{job}"]
    # These systems number all employers' jobs in one series, but so short an id is no proof by itself.
    owners = [company_key(account or _domain_name(url)), company_key(posting.company)]
    return [f"{system}:{owner}:{job}" for owner in owners if owner]


def _domain_name(url: str) -> str:
    match = re.search(r"([\w-]+)(\.(co|com|org|ac))?\.[a-z]+$", link_of(url).host)
    return match[1] if match else link_of(url).host


def _sites(posting: Posting) -> set[str]:
    urls = filter(None, (posting.url, posting.apply_url, *posting.aliases))
    return {address.system if (address := address_of(url)) else hostname(url) for url in urls}


def _requisition(posting: Posting) -> str:
    # The field is free text, and holds things like "N/A" and "See opening ID".
    return "".join(_words(posting.requisition)) if re.search(r"[1-9]", posting.requisition) else ""


def _role(posting: Posting) -> str:
    title, place = " ".join(_title_words(posting.title)), " ".join(_words(posting.location))
    return f"{company_key(posting.company)}|{title}|{place}"


def _same_place(a: Posting, b: Posting) -> bool:
    """Whether one location says what the other does, perhaps at more length."""
    shorter, longer = sorted((_words(a.location), _words(b.location)), key=len)
    if "remote" in longer or ";" in a.location + b.location:
        return not shorter or sorted(shorter) == sorted(longer)
    return longer[: len(shorter)] == shorter


def _same_text(a: str, b: str) -> bool:
    first, second = _words(a), _words(b)
    if min(len(first), len(second)) < MIN_WORDS:
        return False
    ours, theirs = (set(zip(words, words[1:], words[2:], strict=False)) for words in (first, second))
    return len(ours & theirs) >= SAME_TEXT * max(len(ours), len(theirs))


def _title_words(title: str) -> list[str]:
    words = (_SHORT_FORMS.get(word, word) for word in _words(_GENDER_MARK.sub(" ", title)))
    return [word for word in words if word]


def _words(text: str) -> list[str]:
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    # Beside \w: the vowel signs of Indic and Thai scripts and the voicing marks of kana.
    return re.findall(r"[\w\u0900-\u0e7f\u3099\u309a]+[+#]*", text.casefold().replace("&", " and "))


@lru_cache(maxsize=4096)
def employer_words(name: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A name's words, and its core: "Cedar Technologies Sp. z o.o." has the core "cedar"."""
    plain = re.sub(r"\([^()]*\)|\.(com|io|ai)\b|['’]s\b|[.'’]", "", name[:200], flags=re.I)
    words = _LEGAL_FORMS.sub("", " ".join(_words(plain)).removeprefix("the "))
    core = _LEGAL_FORMS.sub("", re.sub(rf"( {phrases.pattern('company_names.descriptors')})+$", "", words))
    return tuple(words.replace(" and ", " ").split()), tuple(core.replace(" and ", " ").split())


def role_words(title: str, whole: bool = False) -> list[str]:
    """Unless `whole`, without what follows the role, as in "Analyst (Remote)" or "Nurse - Denver"."""
    return _title_words(title if whole else re.split(r"(?<=.)(?:\(|\[| [-–—|] |, | @ )", title)[0])


def resembles(company: str, title: str, other_company: str, other_title: str) -> bool:
    """Looser than a likeness key, and good only for a warning.

    "Analyst" resembles "Analyst (Remote)", but "Analyst, Risk" does not resemble "Analyst, Sales".
    """
    ours, theirs = ("".join(employer_words(name)[1]) for name in (company, other_company))
    if not ours or ours != theirs:
        return False
    pairs = ((title, other_title), (other_title, title))
    return any(sorted(role_words(one)) == sorted(_title_words(other)) != [] for one, other in pairs)
