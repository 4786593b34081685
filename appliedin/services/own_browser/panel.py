"""Words the panel: what is filled, what needs the person, and what differs from the approval."""

from appliedin.answers.source_words import source_words
from appliedin.browser.reading import PageReading
from appliedin.extension.view import PanelAction, PanelItem, PanelSection, PanelView
from appliedin.forms import Field, UnreadControl, as_text
from appliedin.services.own_browser.filling import BY_HAND, TabFiller, offer_key
from appliedin.services.own_browser.progress import VisitProgress

_GOES_ON = "Filling goes on when the form shows."
_UNWATCHED = "If you send it yourself, say so with `appliedin mark`."
_WALLS = {
    "login": ("Sign in, or create an account", _GOES_ON),
    "captcha": ("The site has a check for you", f"Only you can answer it. {_GOES_ON}"),
    "code": ("Enter the code from your email", "Then press the site's button."),
}


def waiting_view(reading: PageReading) -> PanelView:
    headline, detail = _WALLS.get(reading.state, ("Open the application form", _GOES_ON))
    return PanelView(headline=headline, detail=detail)


def other_form_view(seen: str, approved: str, fields: list[Field]) -> PanelView:
    """The person can still copy their answers, which is then their own doing."""
    return PanelView(
        tone="warning",
        headline="This is not the form that you approved",
        detail=f"Nothing is filled here. You approved {approved}, and this is {seen}. {_UNWATCHED}",
        sections=_sections(("Your approved answers", [_copyable(one) for one in fields if one.answer], True)),
    )


def unknown_form_view(seen: str) -> PanelView:
    return PanelView(
        headline="Is this the application form?",
        detail=f"It is at {seen}, which AppliedIn had not seen. Nothing is typed until you accept it.",
        primary=PanelAction(label="Yes, show my answers", action="use_form", id=seen),
    )


def form_view(filler: TabFiller, progress: VisitProgress, reading: PageReading, warning: str) -> PanelView:
    offers, wanted = filler.offers(), filler.wanted()
    needs, differs = _needs(filler, progress, offers, reading), _differences(filler, progress, reading)
    filled = [
        PanelItem(label=field.label, value=as_text(field.answer))
        for field in wanted
        if field.answer is not None and field.id in progress.as_filled and field.id not in filler.differences
    ]
    button = f'press "{reading.forward.text}"' if reading.forward else "send it with the site's button"
    view = PanelView(tone="good", headline=f"Filled. Look it over, then {button}")
    if offers or needs:
        number = len(offers) + len(needs)
        headline = "1 question needs you" if number == 1 else f"{number} questions need you"
        view = PanelView(tone="warning", headline=headline, detail=f"Then {button}.")
    elif differs:
        view = PanelView(tone="warning", headline="The page differs from your approval")
        view.detail = f"If it is right as it stands, {button}."
    elif not reading.fields:
        view.headline = f"Look it over, then {button}"
    if offers:
        label = "Accept this answer" if len(offers) == 1 else f"Accept these {len(offers)} answers"
        view.primary = PanelAction(label=label, action="accept_all", id=offer_key(offers))
    check = "The site also has a check that only you can answer." if reading.captcha else ""
    view.detail = " ".join(filter(None, (view.detail, check, warning)))
    view.sections = _sections(
        ("Needs you", needs, False),
        ("From your facts, not typed yet", [_offered(offer) for offer in offers], False),
        ("Differs from your approval", differs, False),
        (f"Filled ({len(filled)})", filled, bool(offers or needs or differs)),
    )
    return view


def unlock_section() -> PanelSection:
    unlock = PanelAction(label="Let me press it", action="unlock")
    item = PanelItem(label="A second press could apply twice.", actions=[unlock])
    return PanelSection(title="The site's button is held", items=[item])


def keepable(fields: list[Field], progress: VisitProgress) -> list[Field]:
    """What the person typed themselves, which could answer the same question on other forms."""
    return [
        field
        for field in {field.id: field for field in fields}.values()
        if field.source == BY_HAND and field.kind != "file" and field.id not in progress.kept
    ]


def keep_section(fields: list[Field]) -> list[PanelSection]:
    items = [
        PanelItem(
            label=field.label,
            value=as_text(field.answer),
            actions=[PanelAction(label="Keep", action="keep", id=field.id)],
        )
        for field in fields
    ]
    return _sections(("You typed these. Keep them for next time?", items, False))


def _needs(
    filler: TabFiller, progress: VisitProgress, offers: list[Field], reading: PageReading
) -> list[PanelItem]:
    items = []
    for field in refused_fields(filler, progress):
        item = _copyable(field, f"The page would not take this: {progress.problems[field.id]}")
        items.append(item.model_copy(update={"actions": [_show(field)]}))
    listed = {field.id for field in (*offers, *refused_fields(filler, progress))}
    faults = {fault.id: fault.message for fault in reading.faults if fault.message}
    for field in (field for field in filler.steps.current if field.id not in listed):
        fault = faults.get(filler.steps.on_page(field).id) if progress.attempt else None
        is_blank = filler.held(field) in (None, [], "No" if field.kind == "checkbox" else "")
        if fault or (field.required and is_blank and field.id not in progress.done - filler.differences):
            note = f'The site says: "{fault}"' if fault else "Answer it on the page."
            items.append(PanelItem(label=field.label, note=note, actions=[_show(field)]))
    unread = [one for one in _unread(reading) if one.required and not one.value]
    return items + [PanelItem(label=control.label, note="AppliedIn cannot fill this.") for control in unread]


def refused_fields(filler: TabFiller, progress: VisitProgress) -> list[Field]:
    """Those that would not take their answer, and do not hold it yet."""
    stuck = set(progress.problems) & filler.differences
    return [field for field in filler.wanted() if field.id in stuck]


def _differences(filler: TabFiller, progress: VisitProgress, reading: PageReading) -> list[PanelItem]:
    items = [
        PanelItem(
            label=field.label,
            value=as_text(filler.held(field)) or "(blank)",
            note=f"You approved: {as_text(field.answer) or '(blank)'}",
            actions=[PanelAction(label="Put back", action="put_back", id=field.id), _show(field)],
        )
        for field in filler.wanted()
        if field.id in filler.differences - set(progress.problems)
    ]
    if not filler.approved.fields or filler.approved.ends_before(filler.steps.number):
        return items
    for seen in filler.unapproved():
        held, note = as_text(filler.held(seen)), f"{filler.approved.surprise(seen)}."
        items.append(PanelItem(label=seen.label, value=held, note=note, actions=[_show(seen)]))
    gone = [one for one in filler.approved.unseen(filler.steps.fields) if one.step <= filler.steps.number]
    items += [_copyable(one, "The page does not ask this now.") for one in gone if one.answer is not None]
    note = "AppliedIn cannot read this control, and the page would send this value."
    return items + [
        PanelItem(label=one.label, value=one.value, note=note)
        for one in filler.approved.unnamed(_unread(reading))
    ]


def _unread(reading: PageReading) -> list[UnreadControl]:
    """A control that shares a question's label is part of its widget, such as an uploader's file id."""
    asked = {field.label for field in reading.fields}
    return [control for control in reading.unread if control.label not in asked]


def _offered(offer: Field) -> PanelItem:
    label = f"{offer.label} ({offer.row + 1})" if offer.group else offer.label
    accept = PanelAction(label="Accept", action="accept", id=offer_key([offer]))
    return PanelItem(
        label=label, value=as_text(offer.answer), note=source_words(offer.source or ""), actions=[accept]
    )


def _copyable(field: Field, note: str = "") -> PanelItem:
    value = field.file.path if field.file else as_text(field.answer)
    return PanelItem(label=field.label, value=value, note=note, copyable=bool(value))


def _show(field: Field) -> PanelAction:
    return PanelAction(label="Show", action="show", id=field.id)


def _sections(*sections: tuple[str, list[PanelItem], bool]) -> list[PanelSection]:
    return [
        PanelSection(title=title, items=items, folded=folded) for title, items, folded in sections if items
    ]
