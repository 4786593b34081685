"""What a section's heading means, in English, French, German and Spanish."""

import re
from functools import cache, lru_cache

from appliedin.resume.importers.lines import words

# Where a heading names several kinds, those above "education" win in this order; otherwise the first named.
_WORDS = {
    "volunteer": "volunteer volunteering voluntary volunteerism benevolat benevole benevoles "
    "associative ehrenamt ehrenamtliches ehrenamtliche voluntariado",
    "projects": "projects project projets projekte proyectos portfolio",
    "work": "experience experiences employment internships internship positions appointments "
    "erfahrung erfahrungen berufspraxis werdegang praktika experiencia experiencias stages emplois "
    "trayectoria",
    "education": "education educational academics degrees studies schooling formation formations "
    "etudes diplomes scolarite ausbildung bildung bildungsweg studium educacion formacion estudios",
    "skills": "skills skill skillset competencies competences competence competency expertise "
    "technologies tools proficiencies proficiency abilities strengths stack toolbox software programming "
    "capabilities specialties informatique outils kenntnisse fahigkeiten kompetenzen habilidades "
    "competencias conocimientos aptitudes herramientas informatica",
    "languages": "languages language langues linguistiques sprachen sprach fremdsprachen idiomas lenguas",
    "summary": "summary profile objective objectives about statement overview introduction bio "
    "profil propos objectif kurzprofil zusammenfassung uber perfil resumen sobre objetivo extracto acerca",
    "certificates": "certifications certification certificates certificate licenses licences license "
    "licensure credentials accreditations certificats zertifikate zertifizierungen certificaciones "
    "certificados",
    "awards": "awards award honors honours scholarships distinctions prix auszeichnungen premios "
    "reconocimientos",
    "publications": "publications papers publikationen veroffentlichungen publicaciones",
    "interests": "interests hobbies hobbys loisirs interet interets interessen intereses aficiones",
    "references": "references referees referenzen referencias",
    "contact": "contact contacts coordonnees kontakt contacto links websites profiles address liens",
    "activities": "leadership activities involvement extracurricular extracurriculars community "
    "service activites engagement actividades",
    "other": "achievements accomplishments memberships affiliations associations courses "
    "coursework training trainings presentations talks conferences patents grants committees declaration "
    "miscellaneous exhibitions teaching research qualifications highlights weiterbildung weiterbildungen "
    "fortbildungen sonstiges divers cursos logros qualites",
}
_FILLERS = (
    "and of my me the in professional relevant related work working key core technical "
    "selected select recent additional other personal career history background executive academic areas "
    "area top industry computer it digital soft hard spoken foreign information details info data "
    "previous prior earlier past clinical job notable side open source continuing development qualification "
    "campus curricular extra military further major social et de d a centres centre professionnelle "
    "professionnelles professionnel professionnels parcours techniques informations personnelles "
    "personnels complementaires und berufs beruflicher berufliche arbeits schul edv mich personliche "
    "daten angaben weitere technische tatigkeiten praktische y mi laboral profesional profesionales "
    "academica tecnicas datos personales informacion adicional otros complementaria"
)
_PHRASES = {
    "work": "work|work history|career history|professional history|job history|"
    "professional background|career|parcours professionnel|berufliche tatigkeiten|military service|"
    "work background|positions held|occupation|occupations|jobs|career progression|career path|"
    "where i ve worked|where i have worked",
    "education": "academic background|academic history|academic qualifications|academic details",
    "contact": "personal details|personal information|personal info|personal data|details|info|"
    "personliche daten|personliche angaben|informations personnelles|datos personales|"
    "informacion personal|get in touch|reach me|how to reach me|find me online",
    "summary": "summary of qualifications|qualifications summary|experience summary|"
    "summary of experience|who i am",
    "skills": "project management skills|skills and experience|leadership skills|software and tools",
    "languages": "language skills|competences linguistiques",
    "activities": "positions of responsibility",
    "other": "additional information|additional|other|other information|professional development|"
    "open source|research interests|informations complementaires|informacion adicional|otros datos|"
    "driving licence|formacion complementaria|continuing education",
}
_WHICH_JOBS = ("earlier", "early", "previous", "prior", "past", "recent", "other", "additional")
_KIND = {word: kind for kind, listed in _WORDS.items() for word in listed.split()}
_KNOWN = frozenset(_KIND) | frozenset(_FILLERS.split())
_PHRASE = {phrase.replace(" ", ""): kind for kind, listed in _PHRASES.items() for phrase in listed.split("|")}
_NUMBER = re.compile(r"^(?:\d\d?[.)]?|[IVX]{1,4}[.)])\s+")


@lru_cache(maxsize=1024)
def heading_kind(text: str) -> str | None:
    """The kind of section, where every word is one that headings use."""
    found = _heading_words(text)
    if phrase := _PHRASE.get("".join(found)):
        return phrase
    if found[1:] and found[0] in _WHICH_JOBS and re.fullmatch("career|roles|work|jobs", found[1]):
        return "work" if found[2:] in ([], ["history"]) else _kind(found)
    if not _KNOWN.issuperset(found):
        found = _unglued("".join(found))
    return _kind(found)


def hinted_kind(text: str) -> str | None:
    """The kind of section that any one word suggests, as in "Nursing Experience"."""
    return heading_kind(text) or _kind(_heading_words(text))


def _heading_words(text: str) -> list[str]:
    if len(text) > 60 or re.search(r"[\d@]|:\s*\S", _NUMBER.sub("", text)):
        return []
    found = words(_NUMBER.sub("", text))
    return found if len(found) <= 7 else []


def _unglued(text: str) -> list[str]:
    """The words of a compound, or of a heading whose letter spacing hid its spaces."""
    found = _any_word().findall(text) if _any_word().match(text) else []
    return found if "".join(found) == text else []


@cache
def _any_word() -> re.Pattern[str]:
    return re.compile("|".join(sorted((w for w in _KNOWN if len(w) > 2 or w == "of"), key=len, reverse=True)))


def _kind(found: list[str]) -> str | None:
    kinds = [_KIND[word] for word in found if word in _KIND]
    if "work" in kinds and ({"work", "professional"} & set(found) or kinds[0] == "work"):
        return "volunteer" if found[0].startswith("volunt") or found[-1].startswith("benev") else "work"
    first = next((kind for kind in ("volunteer", "projects", "work") if kind in kinds), None)
    if not first and "skills" in kinds and kinds[0] in ("summary", "languages", "activities"):
        return "skills"
    return first or next((kind for kind in kinds if kind != "other"), kinds[0] if kinds else None)
