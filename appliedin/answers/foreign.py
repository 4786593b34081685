"""The commonest French, German and Spanish wording, put into the English that the readers know.

A word that is not here stays as it is, a negation included, and so makes the question one for the person.
"""

from collections import defaultdict
from functools import cache

from appliedin.answers.words import Words, has, rx

# Longer phrases stand before the words that they contain.
_PHRASES = {
    "full name": (
        r"nom complet|nom (?:et )?prenom|prenom (?:et )?nom|vollstandiger name|vor und (?:nach|zu)name|"
        r"vorname (?:und )?nachname|nombre completo|nombres? y apellidos?"
    ),
    "first name": r"prenom|vorname|nombre de pila|primer nombre",
    "last name": r"nom de famille|nachname|familienname|apellidos?",
    "email": r"adresse (?:email|mail|courriel|electronique|de courriel)|courriel|email adresse|emailadresse|"
    r"(?:direccion de )?correo(?: electronico)?",
    "phone": r"numero de (?:telephone|portable|telefono|movil|celular)(?: portable| mobile| movil)?|"
    r"telephone portable|telefon(?:nummer)?|handy(?:nummer)?|mobil(?:funk|telefon)?nummer|mobiltelefon|"
    r"rufnummer|telefono(?: movil| de contacto)?|movil|celular",
    "postal code": r"code postal|postleitzahl|plz|codigo postal",
    "street address": r"strasse (?:und )?(?:hausnummer|nr)|calle y numero|numero et rue",
    "address": r"adresse(?: postale)?|anschrift|direccion|domicilio",
    "country of residence": r"pays de residence|wohnsitzland|pais de residencia",
    "current location": (
        r"^lieu$|(?:aktueller )?wohnort|lieu de residence|lugar de residencia|ubicacion actual|"
        r"ou habitez vous|ou habites tu|wo wohnen sie|wo wohnst du|donde (?:vives|vive|resides|reside)"
    ),
    "date of birth": r"date de naissance|geburtsdatum|fecha de nacimiento",
    "nationality": r"nationalite|staatsangehorigkeit|staatsburgerschaft|nationalitat|nacionalidad",
    "website": r"site (?:web|internet)(?: personnel)?|webseite|(?:sitio|pagina) web(?: personal)?",
    "linkedin profile": r"(?:profil|perfil)(?: de)? linkedin|linkedin profil",
    "current employer": (
        r"(?:employeur actuel|entreprise actuelle)|(?:aktueller|derzeitiger) arbeitgeber|empresa actual|"
        r"(?:en|para) que empresa trabajas?(?: actualmente)?|donde trabajas? actualmente|"
        r"(?:dans|pour) quelle entreprise (?:travaillez vous|travailles tu)(?: actuellement)?|"
        r"(?:wo|bei welchem unternehmen|bei welcher firma) (?:arbeiten sie|arbeitest du) (?:aktuell|derzeit)"
    ),
    "current city": (
        r"en que ciudad (?:vives?|resides?)|dans quelle ville (?:habitez vous|habites tu|vivez vous)|"
        r"in welcher stadt (?:wohnen sie|wohnst du|leben sie|lebst du)"
    ),
    "which university did you attend": (
        r"en que universidad (?:estudiaste|estudio)|dans quelle universite (?:avez vous|as tu) etudie|"
        r"an welcher (?:hochschule|universitat) (?:haben sie|hast du) studiert"
    ),
    "current job title": r"(?:poste|titre) actuel|(?:aktuelle|derzeitige) position|(?:puesto|cargo) actual",
    "cover letter": r"lettre de (?:motivation|presentation)|anschreiben|motivationsschreiben|"
    r"carta de (?:presentacion|motivacion)",
    "resume": r"lebenslauf|hoja de vida",
    "expected salary": (
        r"(?:pretentions?|attentes?) (?:salariales?|de salaire|de remuneration)|"
        r"(?:salaire|remuneration) (?:souhaitee?|attendue?|desiree?)|"
        r"gehalts(?:vorstellung(?:en)?|wunsch|erwartung(?:en)?)(?: hast du| haben sie)?|wunschgehalt|"
        r"(?:expectativas?|pretension(?:es)?|aspiracion(?:es)?) (?:salarial(?:es)?|economicas?)|"
        r"salario (?:deseado|esperado|pretendido)"
    ),
    "current salary": r"salaire actuel|remuneration actuelle|(?:aktuelles|derzeitiges) gehalt|salario actual",
    "annual gross": r"jahresbrutto(?:gehalt)?|bruttojahresgehalt",
    "notice period": r"(?:(?:duree|delai|periode) (?:de |du )(?:votre |ton )?)?preavis|kundigungsfrist|"
    r"(?:(?:periodo|plazo|tiempo) de )?preaviso",
    "earliest start date": (
        r"date de (?:disponibilite|debut possible|demarrage)|"
        r"(?:(?:fruhest(?:mogliche[rs]?|e[rs]?)|fruhest mogliche[rs]?|"
        r"mogliche[rs]?) )?(?:eintritts(?:termin|datum)|starttermin)|fruhest(?:mogliches|es) startdatum|"
        r"verfugbar ab|disponible (?:a partir (?:du|de)|desde)|"
        r"(?:fecha|disponibilidad) de (?:incorporacion|disponibilidad)"
    ),
    "when can you start": (
        r"(?:a partir de )?quand (?:pouvez vous|pourriez vous|peux tu|pourrais tu) (?:commencer|debuter|"
        r"demarrer)|a partir de quand (?:etes vous|seriez vous|es tu) disponible|"
        r"(?:ab )?wann (?:konnen sie|konnten sie|kannst du|konntest du)"
        r"(?: fruhestens)?(?: bei uns)? (?:anfangen|beginnen|starten)|"
        r"ab wann (?:sind sie|bist du) verfugbar|cuando (?:puedes|podrias|puede|podria) (?:empezar|"
        r"comenzar|incorporarte|incorporarse)"
    ),
    "authorized to work": (
        r"(?:autorisee?|habilitee?|droit|autorisation(?: legale)?) (?:a|de) travailler|"
        r"(?:autorizad[oa](?: a)?|autorizacion(?: legal)?|derecho)(?: legalmente)? (?:para|a) trabajar|"
        r"arbeitsberechtigt"
    ),
    "work permit": r"(?:permis|autorisation) de travail|arbeits(?:erlaubnis|genehmigung)|permiso de trabajo",
    "visa sponsorship": (
        r"parrainage(?: de visa)?|visa ?sponsoring|visum ?s?sponsoring|patrocinio(?: de (?:visa|visado))?"
    ),
    "now or in the future": r"(?:maintenant|actuellement) ou (?:a l avenir|dans le futur)|"
    r"(?:jetzt|aktuell|derzeit) oder (?:in zukunft|zukunftig|kunftig)|(?:ahora|actualmente) o en el futuro",
    "do you need": (
        r"(?:avez vous|as tu|aurez vous|auras tu) besoin|(?:benotigen|brauchen) sie|"
        r"(?:benotigst|brauchst) du|necesita(?:s|ra|ras)?|requiere(?:s)?|requeriras?"
    ),
    "are you willing to relocate": r"(?:etes vous|es tu|seriez vous) (?:prete?|disposee?) a demenager|"
    r"(?:sind sie|bist du) (?:umzugsbereit|bereit umzuziehen)|umzugsbereitschaft|"
    r"(?:estas|esta|estarias) dispuest[oa](?: a)? a (?:mudarte|mudarse|reubicarte|trasladarte)",
    "how did you hear about us": (
        r"comment (?:avez vous|as tu) (?:entendu parler de|connu) (?:nous|cette offre|ce poste)|"
        r"comment nous (?:avez vous|as tu) connus?|"
        r"wie (?:sind sie|bist du) auf (?:uns|diese stelle) aufmerksam geworden|"
        r"como (?:nos (?:conociste|has conocido)|te enteraste de (?:nosotros|esta (?:oferta|vacante)))"
    ),
    "years of experience": r"(?:nombre d )?annees d experience(?: professionnelle)?|"
    r"jahre (?:berufs)?erfahrung|berufserfahrung in jahren|anos de experiencia(?: laboral| profesional)?",
    "experience with": r"experience avec|erfahrung(?:en)? mit|experiencia con",
    "do you speak": r"parlez vous|parles tu|sprechen sie|sprichst du|hablas|habla usted",
    "level of": r"niveau (?:de competence )?(?:en|de|d)(?= (?:anglais|francais|allemand|espagnol))|"
    r"nivel de(?= (?:ingles|frances|aleman|espanol))",
    "level of german": r"deutschkenntnisse",
    "level of english": r"englischkenntnisse",
    "city": r"ville(?: de residence)?|stadt|ort|ciudad(?: de residencia)?|localidad",
    "country": r"^pays$|^land$|pais|(?<=quel )pays",
    "region": r"bundesland|provincia",
    "gender": r"geschlecht|genero|sexe|sexo",
}
# Alone, these mean one thing; beside "Prénom" or "Apellidos" the form has split the name.
_WHOLE = {"nom": "surname or whole", "nombre": "forename or whole"}
_WORDS = {
    "are you": r"etes vous|es tu|sind sie|bist du|estas|esta usted|esta|eres",
    "do you have": r"avez vous|as tu|disposez vous|possedez vous|haben sie|hast du|besitzen sie|besitzt du|"
    r"verfugen sie uber|verfugst du uber|tienes|tiene|dispones de|dispone de|cuentas con",
    "what": r"quel(?:le)?s?|was|wie(?: hoch| lang| lange| lautet)?|welche[rs]?|cual(?:es)?",
    "how many": r"combien|what viele|cuantos",
    "is": r"est|sont|ist|sind|es|son",
    "your": r"votre|vos|ton|ta|tes|ihre?|deine?|tus?|sus?",
    "authorized to work": r"berechtigt(?=.* zu arbeiten)",
    "to work": r"pour travailler|zu arbeiten|para trabajar",
    "in": r"en|au|aux|dans|fur|im",
    "with": r"avec|mit|con",
    "how good": r"what gut",
    "fluently": r"couramment|fliessend|with fluidez",
    "without": r"sans|ohne|sin",
    "visa": r"visum|visado",
    "valid": r"valide|valable|gultige[ns]?|valido|vigente|en vigor",
    "legally": r"legalement|legalmente|rechtlich",
    "currently": r"actuellement|aktuelle?|derzeit(?:ige)?|actualmente",
    "annual": r"annuel(?:le)?s?|par an|jahrlich|pro jahr|p a|anual(?:es)?|al ano",
    "monthly": r"mensuel(?:le)?s?|par mois|monatlich|pro monat|mensual(?:es)?|al mes",
    "gross": r"brute?s?|brutto|brut[oa]s?",
    "weeks": r"semaines|wochen|semanas",
    "months": r"mois|monaten?|meses",
    "days": r"jours|tagen?|dias",
    "usa": r"etats unis|vereinigten staaten|estados unidos|ee uu",
    "uk": r"royaume uni|grossbritannien|vereinigten konigreich|reino unido",
    "eu": r"union europeenne|europaischen union|union europea|ue",
    "germany": r"allemagne|deutschland|alemania",
    "france": r"frankreich|francia",
    "spain": r"espagne|spanien|espana",
    "switzerland": r"suisse|schweiz|suiza",
    "austria": r"autriche|osterreich",
    "belgium": r"belgique|belgien|belgica",
    "english": r"anglais|ingles|englisch",
    "french": r"francais|frances|franzosisch",
    "german": r"allemand|aleman|deutsch",
    "spanish": r"espagnol|espanol|spanisch",
    "": (
        r"l|le|la|les|d|de|un|une|una|el|los|der|die|das|den|ein|eine|einen|um|bitte|usted|"
        r"veuillez indiquer|indica"
    ),
    # Asked this way, it is put to citizens too.
    "do you have work authorization": r"do you have (?:valid )?work permit",
}
_ENGLISH = (
    "name email linkedin profile salary visa sponsorship location experience expectations future desired"
)


@cache
def _by_start() -> dict[str, set[str]]:
    """The phrases by how their words start: compiling all is slow, and an English label needs none."""
    found = defaultdict(set)
    for pattern in (*_PHRASES.values(), "berechtigt"):
        for word in rx("[a-z]{3,}").findall(pattern):
            found[word[:4]].add(pattern)
    return found


def in_english(text: str) -> str:
    if text in _WHOLE:
        return _WHOLE[text]
    likely = {
        pattern
        for word in text.split()
        if word not in _ENGLISH.split()
        for pattern in _by_start().get(word[:4], ())
    }
    if not any(has(pattern, text) for pattern in likely):
        return text
    words = Words(text)
    for english, pattern in (*_PHRASES.items(), *_WORDS.items()):
        words.take(pattern, english)
    return words.text
