"""Words that only label a fact. They are listed in phrases/<language>/resume_labels.toml."""

import re

from appliedin.phrases import pattern


def label(name: str) -> str:
    return pattern(f"resume_labels.{name}")


_DUTIES = label("duties")
LIST_LABEL = re.compile(
    rf"(?i)(?:{label('main')} )?{_DUTIES}(?:(?: and | & | ?/ ?){_DUTIES})?(?: included?)? ?:?"
)
_NO_ASIDE = r"(?!\t(?:\||(?:job title|city|location|month|year|mm)\b|[^\t]{0,12}(?:19|20)[\dx]{2}))"
FIELD_LABEL = re.compile(
    rf"(?i)(?:(?P<title>{label('title')})|(?P<name>{label('employer')})|(?P<remark>{label('sector')})"
    rf"|{label('field')})"
    # A name that is only "Employer" or "Position" has a date or a place beside it, and is no label.
    rf"(?(title){_NO_ASIDE})(?(name){_NO_ASIDE})"
    r"(?:\s*:\s*|\t(?=[^\t]*(?:\tmain activities[a-z ]*)?$))"
)
_COLUMN = (
    rf"(?:(?:key|main|name of(?: the)?|passing|start|end) )?(?:{label('column')}|{_DUTIES})"
    r"(?: name| held| obtained)?"
)
_OTHER_COLUMN = r"[^\t\d]{1,20}"
# Three known titles in a row make it a table's head, whatever stands before and after, such as "S.No".
COLUMN_TITLES = re.compile(
    rf"(?i)(?:{_OTHER_COLUMN}\t)?{_COLUMN}(?:(?:\t| ?[/&] ?){_COLUMN}){{2,9}}(?:\t{_OTHER_COLUMN})?"
)
NAME_LABEL = re.compile(rf"(?i)\b{label('name')}{{1,2}}\s*(?::|\t(?!\S*[@\d]))\s*")
CONTACT_LABEL = re.compile(
    rf"(?i)\(?\b(?:(?P<address>{label('address')})|{label('contact')})\b(?:\(e?s\))?(?: (?=:))?[.:)]*"
)
DOCUMENT_TITLE = re.compile(
    r"(?i)^(?:hi|hello|hey)(?: there)?[\s,!.]+(?:i['’]m|i am|my name is) |"
    rf"^{label('document')}\b(?: of\b| de\b| von\b)?[\s:|–—-]*|(?:['’]s)?[\s:|–—-]{{1,5}}{label('document')}$"
)
PAGE_NUMBER = re.compile(rf"(?i){label('page')}")
