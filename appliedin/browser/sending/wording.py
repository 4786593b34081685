"""What sites say after a submit, in the languages that most forms use."""

import re


def _any_of(lines: str, *others: re.Pattern[str]) -> re.Pattern[str]:
    """Each line is a pattern, in which ~ stands for a few words of the same sentence."""
    own = [line.strip().replace("~", "[^.!?]{0,60}?") for line in lines.strip().splitlines()]
    return re.compile("|".join(own + [other.pattern for other in others]), re.IGNORECASE)


# Says that an application arrived, which no page in the middle of a form says.
ARRIVED = _any_of(r"""
    \b(?:application|submission|candidacy)\b~\b(?:submitted|received|sent|filed|successful|on its way)\b
    \b(?:application|submission)\b~\b(?:is|was|been)(?: now)? (?:recorded|registered|lodged|forwarded)
    \b(?:application|submission)\b~\b(?:is (?:now )?(?:with|under review)|has (?:arrived|reached))\b
    \byour application\b~\b(?:landed|made it|came through|went through|in (?:our|good|safe) hands)\b
    \b(?:received|got|have) your application|application is in\W*$|^(?:submitted|applied)\W*$
    successfully (?:submitted|applied)|(?:submitted|applied) successfully|\byou(?:['’]ve| have| just) applied
    bewerbung~(?:eingegangen|erhalten|gesendet|übermittelt|eingereicht|verschickt)
    reçu votre candidature|candidature~(?:envoyée|reçue|enregistrée|transmise|prise en compte)
    (?:solicitud|candidatura|postulación|inscrição)~(?:enviad[ao]|re[cg]\w+d[ao]|inviata|ricevuta)
    (?:recibido|recebemos|ricevuto) (?:tu|su|(?:a )?sua|la tua) (?:solicitud|candidatura|postulación)
    sollicitatie~(?:ontvangen|verzonden|verstuurd)
    (?:aplikacja|zgłoszenie)~(?:wysłan|przyjęt)
    başvurunuz~alın(?:dı|mış)|(?:заявка|отклик)~(?:отправлен|принят|получен)
    応募.{0,12}(?:完了しま|受け付けました)|(?:申请|申請|投递).{0,8}(?:已提交|成功|已收到)
    지원.{0,12}(?:완료|접수)되었
""")
_CONFIRMS = r"""
    \b(?:application|submission|candidacy)\b~\bcompleted?\b
    thank(?:s| you)~(?:for (?:applying|submitting|your (?:job )?(?:application|submission))|time to apply)
    danke?~bewerbung|(?:merci|remercions)~(?:candidature|postulé)|(?:bedankt|dank)~sollicitatie
    (?:gracias|obrigad[oa]|grazie)~(?:solicitud|candidat|postula|aplica|inscri)
    (?:ta[ck]k?|kiitos)~(?:ansökan|ansøgning|søknad|hakemu)|dziękujemy~(?:aplik|zgłosz)|応募.{0,12}ありがとう
"""
CONFIRMS = _any_of(_CONFIRMS, ARRIVED)
# Says that the matter now lies with the employer, without naming the application.
SETTLED = _any_of(r"""
    \ball (?:set|done)\b|^\W*(?:success|congratulations|got it|sent|received)\b|\bin the running\b
    (?:['’]ll|\bwill) (?:be in touch|get (?:back|in touch)|review (?:your|it)|reach out|contact you)
    take it from here|\byou did it\b|^nice (?:one|work)\b
    \bhear (?:back )?from us\b|(?:that['’]s|have) (?:everything|all) we need|we(?:['’]ve)? got it
    \b(?:details|documents|materials|resume|cv|profile)\b~(?:received|submitted|on (?:its|their) way)
    \byour (?:responses?|answers|form) (?:has been|have been|was|were) (?:recorded|received|submitted|sent)
    \b(?:your message|the form) (?:has been|was) (?:successfully )?(?:received|submitted|sent)
    \b(?:details|documents|materials|resume|cv) (?:is|are) (?:now )?with (?:our|the)\b
    \b(?:received|got) your (?:details|documents|materials|resume|cv|information)
    \b(?:reference|confirmation|tracking)(?: (?:number|code|id|no\.?))?(?: is|:)? #?[a-z-]*\d{3}
    (?:unterlagen|angaben|daten)~(?:eingegangen|erhalten|übermittelt|angekommen)|wir melden uns|geschafft
    hat geklappt|sie hören von uns|du hörst von uns|c['’]est noté|à (?:très )?(?:vite|bientôt)\b|todo listo
    (?:dossier|profil|cv|demande)~(?:transmise?|envoyée?|reçue?)\b|bien reçu|reviendrons vers vous|recontacter
    c['’]est (?:envoyé|fait|parti)|hemos recibido|pondremos en contacto|te contactaremos|^\W*listo\b
    (?:estás?|has|ha quedado) inscrit[oa]|(?:datos|currículum|perfil)~(?:enviad|recibid)
""")
_THANKS = r"""
    \bthank(?:s| you)\b|^done\b|^cheers\b
    \bmerci\b(?! d(?:e |['’])(?!avoir|[nv]otre)\w+(?:er|ir|re)\b)
    \b(?:danke?|gracias|grazie|obrigad[oa]|bedankt|tack|takk?|kiitos|dziękujemy|děkujeme|köszönjük)\b
    teşekkür|спасибо|дякуємо|mulțumim|ευχαριστ|terima kasih|cảm ơn|شكر|תודה|धन्यवाद
    ありがとう|谢谢|感谢|感謝|감사
"""
# Counts only once the form has gone, or the reply has said yes.
THANKS = _any_of(_THANKS, SETTLED)
WORKING = _any_of(r"(?:…|\.\.\.)$|^\W*(?:submitting|sending|processing|working|one moment|hang on)\b")
SURVEY = _any_of(r"""
    \bsurvey\b|feedback|how (?:easy|was|did we)|rate (?:your|this|our)|help us improve
    talent (?:pool|community)|umfrage|sondage|enquête|encuesta
""")
APPLYING = _any_of(r"\bappl(?:y|ication)\b|\breview\b|bewerb|candidat|postul|solicitud")
NUMBERED = _any_of(r"\b(?:step|page|part|schritt|seite|étape|paso) \d")
THANKS_ADDRESS = _any_of(r"""
    [/=_#-](?:thanks?(?:you)?|confirmation|success|submitted|received|done|danke|merci|gracias)\b
""")
# Turns a confirmation in the same sentence into a promise, a condition or a denial.
HEDGES = _any_of(r"""
    \b(?:not|no|never|cannot|unable|failed|until|unless|once|before|after|when|if|being|incomplete)\b
    \b(?:will|can|may|must|should|to) be (?:submitted|received|sent|complete)
    \b(?:already|nearly|almost)\b|n['’]t\b
    \d+ ?%|\b(?:nicht|sobald|wenn|pas|sera|lorsque|será|cuando|não|non|niet|nie|inte|ikke|не)\b|未|不|失败
""")
# There is more for the person to do before it counts.
UNFINISHED = _any_of(r"""
    \b(?:(?<!the time )to|please) (?:complete|finish|finali[sz]e|continue with) (?:your|the|this) application
    (?:verify|confirm) your (?:e-?mail|application(?! (?:has been|was) (?:received|submitted)))
    not (?:yet )?complete\b|almost (?:done|there|finished)
    (?:one|a few|\d) more step|saved as a draft|draft (?:was |has been )?saved
    bestätigen sie ihre|confirmez votre|confirma tu
    (?:merci de|veuillez) (?:compléter|finaliser|corriger|confirmer|valider)
""")
# Takes back a thanks on the same page: the application does not count, or not yet.
_WITHHELD = r"""
    \b(?:click|follow|open|use)\b~\blink\b~\b(?:confirm(?! \w+ interview)|verify|activate|otherwise|or your)\b
    \bapplication\b~(?:\bnot|n['’]t|cannot)(?: yet)?(?: be| been)? (?:reach|process|submit|sent)
    \bapplication\b(?!(?<=if your application) is not consid)~(?:not|n['’]t)(?: yet)?(?: be| been)? consider
    \bapplication\b~\b(?:is incomplete|only counts|(?:complete|valid|counts) (?:only )?(?:once|after))
    \bbefore (?:your application (?:is|can)|we can (?:consider(?! you~interview)|process|review|accept))
    (?:\bnot|n['’]t|cannot|unable to) (?:accept|process|save|submit) (?:your|this) application
    \b(?:must|need to|have to)\b~\bto (?:send|submit|confirm|activate) your application
    bestätigungslink|lien de (?:confirmation|validation)|enlace de (?:confirmación|verificación)
"""
WITHHELD = _any_of(_WITHHELD, UNFINISHED)
# Beside word that the application has arrived, such an email is a receipt.
RECEIPT = _any_of(r"(?:sent|send|receive|get)\b~\be-?mail(?: \w+){0,2} to confirm your application\.?$")
FOLLOW = _any_of(r"\b(?:link|click|button|code|reply to it)\b")
_CONTINUES = r"""
    (?:one|a few|\d) more (?:question|thing)
    \b(?:additional|further|screening|more) (?:questions|details)
    ^(?:please )?review (?:your|and)|check your answers|are you sure|zusammenfassung|récapitulatif|resumen
    ^(?:preview|vorschau|aperçu|vista previa)\b|^(?:please )?(?:check|confirm) (?:and|&|your details)
"""
CONTINUES = _any_of(_CONTINUES, NUMBERED, UNFINISHED)
SPAM = _any_of(r"""
    \b(?:as|possible|potential|suspected|like) spam\b|spam (?:detected|protection)|\bflagged\b
    (?:automated|unusual|suspicious|bot) (?:traffic|submission|browser|request|activity|detected)
    access denied|(?:request|submission) (?:was |has been )?blocked
    too many (?:requests|applications|attempts)|als spam|co(?:mme|mo) spam
""")
# Confirmations tell people to look in their spam folder.
MAIL_ADVICE = _any_of(r"\b(?:inbox|junk|folder|our (?:e-?mails?|messages?))\b|ordner|dossier spam|carpeta")
CAPTCHA = _any_of(r"""
    (?:complete|solve|invalid|incorrect)~captcha|captcha~(?:fail|invalid|required|incorrect)
    (?:error|problem|unable to|could ?n[o'’]t) verify(?:ing)? (?:your (?:application|submission)|that you)
""")
SIGN_IN = _any_of(r"""
    (?:sign|log)(?:ged|ed)?[ -]?in~to (?:apply|continue|submit)|session (?:has )?(?:expired|timed)
""")
# Finds fault with what was sent.
_REFUSES = r"""
    \b(?:required|invalid|incorrect|mandatory|missing|rejected|unsupported|exceeds)\b
    (?:not|n['’]t)(?: an?)? (?:valid|allowed|accepted|supported|match)|too (?:long|short|large|big)
    \bmust (?:be|have|contain|not|accept|agree|match)|(?:cannot|can['’]t) be (?:blank|empty)
    (?:enter|provide|use) a valid|errors? (?:below|found)|already (?:applied|been taken|exists|submitted)
    please (?:enter|fill|select|choose|correct|fix|provide|upload|attach|accept|match|include)
    (?:was|has|were)(?: not|n['’]t)(?: been)? (?:submitted|sent|accepted)
    ungültig|pflichtfeld|erforderlich|obligat(?:oire|ori)|invalide|inválid|no es válid|requerid|obrigatóri
    zu (?:groß|lang|kurz)|trop (?:long|court|volumineu|lourd)|demasiado (?:grande|larg|cort)
    non valid|verplicht|ongeldig
"""
REFUSES = _any_of(_REFUSES, SPAM, CAPTCHA)
# Asks for a correction in everyday words, which are a refusal only beside the form that was sent.
CORRECTS = _any_of(r"""
    (?:problems?|errors?|issues?) (?:with|in) (?:your|the|this) (?:submission|form|entry|entries|answers)
    \b(?:review|check|correct|fix|complete)\b~\b(?:fields?|highlighted|marked|errors)\b|\bfields?\b~\berrors?\b
    (?:\bnot|n['’]t) (?:look|seem|appear)s? (?:to be |quite )?(?:right|valid|correct|complete|like an?)\b
    \b(?:looks?|seems?) (?:wrong|incomplete)|\b(?:digits|numbers|letters|pdfs?|files) only\b
    \bonly\b~\b(?:digits|numbers|letters|pdfs?|files)\b|\b(?:at least|at most|than) \d+ (?:char|digit|word)
    (?:^|: )we (?:still |also )?need\b|\byou (?:forgot|missed|left)\b
    \b(?:needs? to|has to) (?:be|have)\b
    please (?:re-?enter|use|give|add|answer|tick|type|shorten|specify|(?:double.)?check your (?:phone|answer))
    (?:merci d[e'’]|veuillez) ?(?:saisir|renseigner|indiquer|remplir|corriger|choisir|joindre|entrer|cocher)
    \bbitte\b~(?:geben|gib|füllen?|korrigieren?|wählen?|angeben|eingeben|ausfüllen)\b|\bfehlt\b|fehlerhaft
    prüfen? (?:sie )?(?:ihre|deine|die) (?:eingabe|angabe)|\b(?:doit|debe) (?:être|co\w+|ser|tener)\b
    \b(?:introdu[cz]\w+|ingres[ae]|indi(?:ca|que)) (?:una?|tu|su)\b|(?:revis[ae]|corri[gj][ea]) los campos
""")
GO_BACK = _any_of(r"(?:go back|back button)~\b(?:fix|correct)\b|gehen sie zurück~korrigier")
# The small print of a confirmation, whose regrets and requirements are not about this submission.
_SMALL_PRINT = _any_of(r"""
    (?:not|n['’]t|unable)\b~(?:reply|respond|contact|get back|feedback)\b~\b(?:every|all\b|each|indiv|person)
    \bonly\b~\b(?:short-?listed|(?:selected|successful) (?:candidates|applicants)|those selected)\b
    \bif you (?:do not|don['’]t|have ?n[o'’]t) hear
    \b(?:if|should) you (?:have|experience|encounter) an?y? ?(?:question|problem|issue|trouble)
    \bno (?:further |other )?action is required|\b(?:may|will) be required\b~\b(?:later|interview|offer|start)
    \b(?:before|with|at) (?:an|any|the) (?:offer|interview)\b|\bagenc(?:y|ies)\b~\b(?:resumes|cvs)\b
    \bunsolicited\b|until the \w+ (?:is|has been) filled
    \bif (?:we invite you|(?:you are |you['’]re )?(?:short-?listed|successful|hired|invited))\b
    ^(?:spotted|noticed|made|having|any)\b.*\?$
    nicht (?:jede|alle|auf jede)~antworten|répondre~(?:tou[st]|chaque|individuel)|responder a (?:tod|cada)
""")
# Something broke, which says nothing of whether the application was filed first.
TROUBLE = _any_of(r"""
    \b(?:errors?|failed|failure|exception|unexpected|unavailable|timed? ?out|oops|sorry|problem|erro|fout)\b
    went wrong|try again|could not|couldn['’]t|unable to|not found|fehler|erreur|errore|błąd
""")
# Beside a bare thanks, the mark of a polite no.
REGRETS = _any_of(r"""
    \b(?:unfortunately|regret|however|stopped|blocked|declined|closed|filled|no longer|(?:in|not )eligible)\b
    (?:\bnot|n['’]t|cannot) (?:be |able to )?(?:accept|process|proceed|consider|go through|take)
    \bleider\b|malheureusement|lamentablemente|lo sentimos
""")
DOUBLE_CHECK = _any_of(r"are you sure|\b(?:submit|send)\b~\?|sind sie sicher|êtes-vous sûr|estás? segur[oa]")
_ASKS_TO_SUBMIT = _any_of(r"\b(?:submit|send|apply)\b|senden|envoyer|soumettre|enviar")
_AGREEMENT = _any_of(r"agree|consent|accept|certif|terms|also\b")


def _sentences(line: str) -> list[str]:
    return re.split(r"(?<=[.!?。])\s+", line)


def asks_to_submit(question: str) -> bool:
    return bool(_ASKS_TO_SUBMIT.search(question)) and not _AGREEMENT.search(question)


def saying(pattern: re.Pattern[str], lines: list[str]) -> str:
    """The first line that has such words, or nothing."""
    return next((line for line in lines if pattern.search(line)), "")


def objecting(pattern: re.Pattern[str], lines: list[str]) -> str:
    """The first line that has such words outside a confirmation's small print."""
    for line in lines:
        if any(pattern.search(one) and not _SMALL_PRINT.search(one) for one in _sentences(line)):
            return line
    return ""


def asserting(pattern: re.Pattern[str], lines: list[str]) -> str:
    """The first line that has such words in a sentence with no hedge up to their end."""
    for line in lines:
        for sentence in _sentences(line):
            found = pattern.search(sentence)
            if found and not HEDGES.search(sentence[: found.end()]) and not sentence.endswith("?"):
                return line
    return ""
