"""Work-rights wording that lists many things, all of which come to one question."""

from appliedin.answers.words import Words, has, words_in

_HELP_WITH_PAPERS = words_in("answer_readers.rights_lists_help_with_papers")
_ON_VISAS = words_in("answer_readers.rights_lists_on_visas")
_STATUSES = words_in("answer_readers.rights_lists_statuses")


def only_lists_visas(remark: str) -> bool:
    """A remark that gives cases of sponsorship, and so leaves the question as wide as it was."""
    is_whole_list = not has("means", remark) or has("and|or", remark)
    return has("visas?|permit|h1b|opt", remark) and is_whole_list and not Words(remark).left(_ON_VISAS)


def any_help_with_papers(rest: Words, harmless: str) -> bool:
    """A need for sponsorship, a renewal or support: true of all who need a sponsor, and of no citizen."""
    text, _, examples = rest.text.partition(" including ")
    if has("provide", text) or Words(examples).left(f"{harmless} {_HELP_WITH_PAPERS} RESIDENT transfers"):
        return False
    names_it = has("SPONSOR", text) or (has("support|assistance", text) and has("PAPERS|authori\\w+", text))
    is_about_work = has("VISA|PAPERS|PLACE|authori\\w+|renewal", text)
    return (
        has("NEED", text)
        and names_it
        and is_about_work
        and not Words(text).left(f"{harmless} {_HELP_WITH_PAPERS}")
    )


def any_status(rest: Words, harmless: str) -> str:
    """The formula for "a citizen, a permanent resident or a refugee", however the statute is cited."""
    terms = [term for term in ("CITIZEN", "RESIDENT", "PROTECTED") if has(term, rest.text)]
    words = Words(rest.text)
    words.take("PROTECTED and PROTECTED|(?:any|one) of the following(?=.* CITIZEN)")
    is_list = "CITIZEN" in terms and (len(terms) == 1 or has("or", rest.text))
    by_origin = has("birth|naturali\\w+", rest.text) and not has("birth or naturalization", rest.text)
    return (
        " or ".join(terms) if is_list and not by_origin and not words.left(f"{harmless} {_STATUSES}") else ""
    )
