"""What sites say after a submit, in the languages that most forms use."""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_GAP = r"[^.!?]{0,60}?"

# Says that an application arrived.
CONFIRMS = _any_of(
    rf"thank(?:s| you){_GAP}for (?:applying|submitting|your (?:job )?(?:application|submission))",
    rf"thank(?:s| you){_GAP}time to apply",
    rf"\b(?:application|submission|candidacy)\b{_GAP}\b(?:submitted|received|sent|complete[d]?|successful|on its way)\b",
    r"\b(?:received|got|have) your application|successfully (?:submitted|applied)|(?:submitted|applied) successfully",
    r"\byou(?:['’]ve| have)(?: now)? applied|application is in\b|^(?:submitted|applied)\W*$",
    rf"danke?{_GAP}bewerbung|bewerbung{_GAP}(?:eingegangen|erhalten|gesendet|übermittelt|eingereicht|verschickt)",
    rf"(?:merci|remercions){_GAP}(?:candidature|postulé)|reçu votre candidature",
    rf"candidature{_GAP}(?:envoyée|reçue|enregistrée|transmise|prise en compte)",
    rf"(?:gracias|obrigad[oa]|grazie){_GAP}(?:solicitud|candidat|postula|aplica|inscri)",
    rf"(?:solicitud|candidatura|postulación|inscrição){_GAP}(?:enviada|recibida|recebida|registrada|inviata|ricevuta)",
    r"(?:recibido|recebemos|ricevuto) (?:tu|su|(?:a )?sua|la tua) (?:solicitud|candidatura|postulación)",
    rf"(?:bedankt|dank){_GAP}sollicitatie|sollicitatie{_GAP}(?:ontvangen|verzonden|verstuurd)",
    rf"(?:ta[ck]k?|kiitos){_GAP}(?:ansökan|ansøgning|søknad|hakemu)",
    rf"dziękujemy{_GAP}(?:aplik|zgłosz)|(?:aplikacja|zgłoszenie){_GAP}(?:wysłan|przyjęt)",
    rf"başvurunuz{_GAP}alın|(?:заявка|отклик){_GAP}(?:отправлен|принят|получен)",
    r"応募.{0,12}(?:ありがとう|完了|受け付け)|(?:申请|申請|投递).{0,8}(?:已提交|成功|已收到)|지원.{0,12}(?:완료|접수)",
)
# Counts only once the form has gone.
THANKS = _any_of(
    r"\bthank(?:s| you)\b|\ball (?:set|done)\b|^(?:success|done|congratulations)\b|we(?:['’]ll| will) (?:be in touch|get back)",
    r"\b(?:danke?|merci|gracias|grazie|obrigad[oa]|bedankt|tack|takk?|kiitos|dziękujemy|děkujeme|köszönjük)\b",
    r"teşekkür|спасибо|дякуємо|mulțumim|ευχαριστ|terima kasih|cảm ơn|شكر|תודה|धन्यवाद|ありがとう|谢谢|感谢|感謝|감사",
)
THANKS_ADDRESS = _any_of(
    r"[/=_#-](?:thanks?|thank.?you|confirmation|success|submitted|danke|merci|gracias)\b"
)
# Turns a confirmation in the same sentence into a promise, a condition or a denial.
HEDGES = _any_of(
    r"\b(?:not|never|cannot|unable|failed|until|unless|once|before|after|when|if|being|incomplete)\b|n['’]t\b",
    r"\b(?:will|can|may|must|should|to) be (?:submitted|received|sent|complete)|\?$",
    r"\b(?:nicht|sobald|wenn|pas|sera|lorsque|será|cuando|não|niet|nie|inte|ikke)\b|\bno (?:se|ha|fue|pud)|\bnon è",
)
# There is more for the person to do before it counts.
UNFINISHED = _any_of(
    r"\b(?:to|please) (?:complete|finish|finali[sz]e|continue with) (?:your|the|this) application|not (?:yet )?complete\b",
    r"(?:verify|confirm) your (?:e-?mail|application)|almost (?:done|there|finished)|(?:one|a few|\d) more (?:step|question|thing)",
    r"saved as a draft|draft (?:was |has been )?saved|bestätigen sie ihre|confirmez votre|confirma tu",
)
CONTINUES = _any_of(
    UNFINISHED.pattern,
    r"\b(?:step|page|part|schritt|seite|étape|paso) \d|\b(?:additional|further|screening|more) (?:questions|information|details)",
    r"review (?:your|and)|check your answers|are you sure|zusammenfassung|récapitulatif|resumen",
)
SPAM = _any_of(
    r"\b(?:as|possible|potential|suspected|like) spam\b|spam (?:detected|protection|filter)|\bflagged\b|suspicious",
    r"automated (?:traffic|submission|browser|request|activity)|unusual (?:traffic|activity)|bot (?:detected|activity)",
    r"access denied|request (?:was |has been )?blocked|too many (?:requests|applications|attempts)|als spam|co(?:mme|mo) spam",
)
CAPTCHA = _any_of(
    rf"(?:complete|solve|invalid|incorrect){_GAP}captcha|captcha{_GAP}(?:fail|invalid|required|incorrect)"
)
SIGN_IN = _any_of(
    rf"(?:sign|log)(?:ged|ed)?[ -]?in{_GAP}to (?:apply|continue|submit)|session (?:has )?(?:expired|timed)"
)
# Finds fault with what was sent.
REFUSES = _any_of(
    SPAM.pattern,
    CAPTCHA.pattern,
    r"\b(?:required|invalid|incorrect|mandatory|missing|rejected|unsupported)\b|(?:not|n['’]t)(?: an?)? (?:valid|allowed|accepted|supported|match)",
    r"\bmust (?:be|have|contain|not|accept|agree|match)|(?:cannot|can['’]t) be (?:blank|empty)|too (?:long|short|large|big)|\bexceeds\b",
    r"(?:please )?(?:enter|provide|use) a valid|please (?:enter|fill|select|choose|correct|fix|provide|upload|attach|accept)|errors? (?:below|found)",
    r"(?:was|has|were)(?: not|n['’]t)(?: been)? (?:submitted|sent|accepted)|already (?:applied|been taken|exists|submitted)",
    r"ungültig|pflichtfeld|erforderlich|obligat(?:oire|ori)|invalide|inválid|no es válid|requerid|obrigatóri|non valid|verplicht|ongeldig",
)
# Something broke, which says nothing of whether the application was filed first.
TROUBLE = _any_of(
    r"went wrong|\b(?:error|errors|failed|failure|exception|unexpected|unavailable|timed? ?out|oops|sorry|problem)\b|try again",
    r"(?:could not|couldn['’]t|unable to)|not found|fehler|erreur|errore|\berro\b|\bfout\b|błąd",
)
_ASKS_TO_SUBMIT = _any_of(r"\b(?:submit|send|apply)\b|senden|envoyer|soumettre|enviar")
_AGREEMENT = _any_of(r"agree|consent|accept|certif|terms|also\b")


def asks_to_submit(question: str) -> bool:
    return bool(_ASKS_TO_SUBMIT.search(question)) and not _AGREEMENT.search(question)


def saying(pattern: re.Pattern[str], lines: list[str]) -> str:
    """The first line that has such words, or nothing."""
    return next((line for line in lines if pattern.search(line)), "")


def asserting(pattern: re.Pattern[str], lines: list[str]) -> str:
    """The first line that has such words in a sentence with no hedge up to their end."""
    for line in lines:
        for sentence in re.split(r"(?<=[.!?。])\s+", line):
            found = pattern.search(sentence)
            if found and not HEDGES.search(sentence[: found.end()]) and not sentence.endswith("?"):
                return line
    return ""
