"""Words that tell a job title from an employer, a degree from a school, and a sentence from them all."""

import re
from functools import lru_cache

from appliedin.resume.importers.lines import words

_ROLES = """
accountant actor actuary adjuster admin administrator advisor adviser advocate agent aide ambassador analyst
animator apprentice architect archivist artist assembler assistant associate attendant attorney auditor
author baker banker barber barista barrister bartender bookkeeper broker builder buyer butcher captain
caregiver carer carpenter cashier ceo cfo chair chairman chef chemist chief cio cleaner clerk clinician cmo
cna coach cofounder commander concierge consultant contractor contributor controller coo cook coordinator
copywriter counsel counsellor counselor courier cto curator custodian dean dentist designer detective dev
developer dietitian director dispatcher doctor drafter driver economist editor educator electrician emt
engineer estimator evangelist examiner executive expert facilitator fellow firefighter fitter foreman
founder freelancer gardener generalist guard guide handler head helper host hostess housekeeper hygienist
illustrator inspector installer instructor intern interpreter investigator janitor journalist laborer
labourer lawyer lead leader lecturer liaison librarian lieutenant lifeguard lpn machinist maintainer manager
marketer master mechanic member mentor merchandiser midwife nanny nurse officer operative operator organiser
organizer owner packer painter paralegal paramedic partner pharmacist photographer physician picker pilot
planner plumber postdoc practitioner president principal processor producer professor programmer realtor
receptionist recruiter rep reporter representative researcher resident rn salesperson scientist sde
secretary sergeant server solicitor specialist sre steward stocker strategist student stylist superintendent
supervisor surgeon surveyor swe teacher technician teller tester trader trainee trainer translator treasurer
tutor underwriter veterinarian volunteer vp waiter waitress welder worker writer acheteur alternant analyste
apprenti assistante charge chargee comptable conseiller conseillere consultante cuisinier developpeur
developpeuse directeur directrice enseignant enseignante gestionnaire infirmier infirmiere ingenieur
ingenieure professeur responsable serveur serveuse stagiaire technicien technicienne vendeur vendeuse
praktikum koch administrativo administrativa analista asesor asesora asistente auxiliar ayudante becario
becaria camarero camarera cocinero contable coordinador coordinadora dependiente dependienta desarrollador
desarrolladora directora disenador disenadora encargado encargada enfermero enfermera gerente ingeniero
ingeniera jefe jefa profesor profesora programador tecnico tecnica vendedor vendedora
title position role commis mate ranger caterer courier porter runner medic corpsman soldier scribe extern
"""
_ROLE_ENDING = re.compile(
    r"(?:ologist|therapist|ician|ographer|keeper|(?:leiter|entwickler|berater|arbeiter|ingenieur|assistent|manager"
    r"|referent|praktikant|student|techniker|pfleger|verkaufer|halter|fuhrer|meister|lehrer|mechaniker|erzieher"
    r"|elektriker|elektroniker)(?:in)?|kaufmann|kauffrau|fachkraft)$"
)
_RANKS = "senior junior sr jr staff graduate undergraduate freelance ii iii internship"
LEGAL_FORMS = "inc llc llp ltd limited corp co plc gmbh ag kg se sa sas sarl sl bv nv ab pty pvt lp pc pllc"
_EMPLOYERS = """
agency airlines airways associates association authority bank bros cafe capital center centre city clinic
club company consulting corporation council county department district enterprises foundation group holdings
hospital hotel industries institute insurance international lab laboratories laboratory labs library
logistics market media ministry museum network partners pharmacy program restaurant robotics services
society solutions sons store stores studio studios systems technologies trust ventures works army navy self
freelance hopital clinique groupe cabinet klinikum klinik gruppe grupo clinica banco
organization organisation employer firm
"""
_SCHOOL = re.compile(
    r"\b(?:univ\w*|colleg\w*|colegio|institut\w*|school|academy|academie|academia|polytech\w*|politec\w*|ecole|lycee"
    r"|\w*schule|gymnasium|escuela|facult\w*|conservatory|seminary|akademie|iut|mit|iit|eth|tu|ies|uc|ucla|nyu)\b"
)
DEGREE = re.compile(
    r"(?<![\w.])(?:(?i:bachelor|master|doctor|associate)(?:['’]?s)?\b|(?i:doctorate|doctorat|doctorado|diplom\w*"
    r"|diplôme|degree|certificate|licence|licenciatura|grado|máster|abitur"
    r"|baccalaur\w+|bachillerato|a[- ]levels?"
    r"|gcses?|ph\.? ?d|[bm]\.? ?(?:sc|eng|tech|com|phil|arch|des)|ausbildung|apprenticeship|staatsexamen)\b"
    r"|(?:[BM]\.? ?(?:S\.?N|B\.?A|F\.?A|S\.?W|P\.?H|C\.?A|Ed|A|S|E)|A\.?A\.?S|A\.?[ASB]"
    r"|J\.?D|M\.?D|LL\.?[BM]|ADN|GED"
    r"|HN[DC]|NVQ|BTEC|PGCE|BTS|DUT|CAP|Ed\.?D|PharmD|DDS|DNP)(?!\w))\.?"
)
_VERBS = """
built led ran wrote made drove grew cut won set taught oversaw sold kept took gave held brought spoke began
manage develop maintain provide prepare perform assist handle ensure oversee coordinate create build conduct
responsible
"""
_ADJECTIVES = (
    "united",
    "advanced",
    "registered",
    "certified",
    "licensed",
    "applied",
    "allied",
    "chartered",
    "embedded",
)
_ROLE_WORDS = frozenset(_ROLES.split())
_RANK_WORDS = frozenset(_RANKS.split())
_LEGAL_WORDS = frozenset(LEGAL_FORMS.split())
_EMPLOYER_WORDS = frozenset(_EMPLOYERS.split())
_VERB_WORDS = frozenset(_VERBS.split())


@lru_cache(maxsize=1024)
def titleness(text: str) -> float:
    """Above zero for what reads as a job title, below for an employer."""
    found = words(re.sub(r"\([^()]*\)", "", text).replace(".", "")) or words(text)
    if not found:
        return 0
    roles = [word in _ROLE_WORDS or bool(_ROLE_ENDING.search(word)) for word in found]
    if found[-1] in _LEGAL_WORDS and len(found) > 1:
        return -3
    if roles[-1]:
        return 3
    employer = found[-1] in _EMPLOYER_WORDS or is_school(text)
    if any(roles):
        # In "Cook County Jail" and "Baker Street Clinic North" the trade is a proper name.
        named = employer or (not any(roles[1:]) and bool(_EMPLOYER_WORDS.intersection(found)))
        return 2.5 if {"of", "de", "for", "in"} & set(found) or "," in text else 0.5 if named else 2
    if _RANK_WORDS.intersection(found) and not employer:
        return 1.5
    return -2 if employer else -1 if _EMPLOYER_WORDS.intersection(found) else 0


def is_school(text: str) -> bool:
    return bool(_SCHOOL.search(re.sub("school (?:diploma|certificate)", "", " ".join(words(text)))))


def opens_with_verb(text: str) -> bool:
    first, second, *_ = [*text.split(maxsplit=2), "", ""]
    past = first.endswith("ed") and len(first) > 3 and first.lower() not in _ADJECTIVES
    return first.lower() in _VERB_WORDS or (past and (not second.istitle() or len(text.split()) > 4))


def is_sentence(text: str) -> bool:
    """Whether this is prose, not the names and dates that head an entry."""
    found = text.split()
    lower = sum(word[0].islower() and len(word) > 3 for word in found)
    if len(found) > 22 or (lower >= 4 and len(found) >= 8):
        return True
    if len(found) >= 3 and opens_with_verb(text) and lower:
        return True
    closed = text.endswith((".", "!", ";", "。")) and found[-1].lower().strip(".") not in _LEGAL_WORDS
    return closed and (lower >= 1 or len(found) >= 9 or text.endswith("。"))
