"""Words that only label a fact, and so are not kept beside it."""

import re

_LIST_WORD = (
    r"(?:responsibilit(?:y|ies)|achievements?|accomplishments?|duties|activities|tasks|highlights|contributions"
    r"|roles?(?= (?:and|&))|missions|tâches|aufgaben|funciones|logros)"
)
LIST_LABEL = re.compile(
    rf"(?i)(?:(?:key|main|major|selected|notable|core|job) )?{_LIST_WORD}(?:(?: and | & | ?/ ?){_LIST_WORD})?"
    r"(?: included?)? ?:?"
)
_NO_ASIDE = r"(?!\t(?:\||(?:job title|city|location|month|year|mm)\b|[^\t]{0,12}(?:19|20)[\dx]{2}))"
FIELD_LABEL = re.compile(
    r"(?i)(?:(?P<title>job title|title|position|role|designation|occupation or position held"
    r"|poste|puesto|cargo)"
    r"|(?P<name>company(?: name)?|employer|organi[sz]ation|name and address of employer"
    r"|entreprise|arbeitgeber|empresa)"
    r"|dates?|duration|period|location|city|country|(?P<remark>type of business or sector|business or sector)"
    r"|title of qualification awarded|degree|institution|name and type of organi[sz]ation[a-z ]{0,35})"
    # A name that is only "Employer" or "Position" has a date or a place beside it, and is no label.
    rf"(?(title){_NO_ASIDE})(?(name){_NO_ASIDE})"
    r"(?:\s*:\s*|\t(?=[^\t]*(?:\tmain activities[a-z ]*)?$))"
)
_COLUMN = (
    r"(?:(?:key|main|name of(?: the)?|passing|start|end) )?"
    r"(?:degree|course|qualification|institut\w+|university|school|college|board|years?(?: of \w+)?|grade"
    r"|percentage|c?gpa|marks|company|employer|position|role|title|dates?|duration|period|from|to"
    r"|organi[sz]ation|designation|job title|location|description|details|subjects?|results?|score|%"
    rf"|exam(?:ination)?|{_LIST_WORD})(?: name| held| obtained)?"
)
COLUMN_TITLES = re.compile(rf"(?i){_COLUMN}(?:(?:\t| ?[/&] ?){_COLUMN}){{2,9}}")
NAME_LABEL = re.compile(
    r"(?i)\b(?:(?:full |first |last |sur)?name(?:\(s\))?(?: ?/ ?)?|nom|nombre){1,2}\s*(?::|\t(?!\S*[@\d]))\s*"
)
CONTACT_LABEL = re.compile(
    r"(?i)\(?\b(?:e-?mail(?: address)?|mail|courriel|correo|(?:tele)?phone(?: number)?"
    r"|t[eé]l(?:[eé]phone|[eé]fono?)?|mobile?|cell|m[oó]vil"
    r"|(?:present|permanent|current) address|home|work|address|adresse|anschrift|direcci[oó]n"
    r"|location|web(?:site)?|portfolio|linkedin|github|personal|contact|links?|[etpmw](?=:))\b(?:\(e?s\))?[.:)]*"
)
_TITLE = r"curriculum vit(?:ae|æ)|r[ée]sum[ée]|cv|lebenslauf|curr[íi]cul(?:um|o)(?: vitae)?|europass"
DOCUMENT_TITLE = re.compile(
    r"(?i)^(?:hi|hello|hey)(?: there)?[\s,!.]+(?:i['’]m|i am|my name is) |"
    rf"^(?:{_TITLE})\b(?: of\b| de\b| von\b)?[\s:|–—-]*|(?:['’]s)?[\s:|–—-]{{1,5}}(?:{_TITLE})$"
)
