"""What the panel and the popup show. static/pages/view.js draws it."""

from typing import Literal

from pydantic import BaseModel

ActionName = Literal["accept", "accept_all", "show", "put_back", "keep", "unlock", "use_form", "next"]
Tone = Literal["", "good", "warning"]


class PanelAction(BaseModel):
    label: str
    action: ActionName
    id: str = ""


class PanelItem(BaseModel):
    label: str
    value: str = ""
    note: str = ""
    copyable: bool = False
    actions: list[PanelAction] = []


class PanelSection(BaseModel):
    title: str
    items: list[PanelItem]
    folded: bool = False


class PanelView(BaseModel):
    headline: str
    subject: str = ""
    detail: str = ""
    tone: Tone = ""
    primary: PanelAction | None = None
    sections: list[PanelSection] = []
