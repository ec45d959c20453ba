"""The parts of a result that every game has."""

from game.gfx import icons
from game.scenes.wording import spelled
from game.services import Services
from game.ui.layout import Column, Node, Row
from game.ui.narrator import sentences
from game.ui.theme import Tone
from game.ui.translation import Translator
from game.ui.widget import Widget
from game.widgets.buttons import button
from game.widgets.text import AlertKind, FieldArt, Label, alert, note, text


def new_best_alert(t: Translator) -> Node:
    return alert("new-best", t("New Best"), AlertKind.SUCCESS, icon=icons.STAR)


def best_line(t: Translator, described: str, value: int) -> Node:
    words = t("Best: {result}", result=described)
    return text("best-result", words, bold=True, tone=Tone.ACCENT, value=value)


def code_row(services: Services, code: str) -> Node:
    t = services.t
    spoken = t("Challenge code: {code}", code=spelled(code))
    widget = Widget("challenge-code", "field", code, value=code, art=FieldArt(), detail=spoken)
    field = Label(widget, 20, bold=True, pad=(14, 10), rows=1)
    copy = button(
        "copy-button", t("Copy"), lambda: services.copy(code), spoken=sentences([t("Copy"), spoken])
    )
    invitation = note("challenge-invitation", t("Challenge a friend to this round"), speech="")
    return Column(invitation, Row(field, copy), gap=6)
