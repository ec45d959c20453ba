"""A game as a large button with its picture, for the menu and the daily challenge."""

from game.screens.game import Game
from game.screens.services import Services
from game.ui.frame import Frame
from game.ui.layout import Column, Level, Node, Panel, Picture, Row, Sized
from game.ui.narrator import sentences
from game.ui.parts import note, text
from game.ui.widget import Action, Control, Widget

TILE_WIDTH = 365


def tile(
    frame: Frame,
    services: Services,
    id: str,
    game: Game,
    status: str,
    action: Action,
    done: bool = False,
) -> Node:
    t = services.t
    taglines = (note(f"{id}-tagline", t(g.tagline), speech="") for g in (game, *services.games))
    words = Column(
        text(f"{id}-title", t(game.title), 31, bold=True, rows=1, speech=""),
        Level(*taglines) if frame.text_scale < 1.4 else None,
        text(
            f"{id}-status",
            status,
            19,
            bold=True,
            rows=2,
            tone=game.accent,
            icon="tick" * done,
            speech="",
        ),
        gap=5,
    )
    picture = Picture(game.emblem, 1.6, 40, 190)
    content = (
        Row(picture.sharing(), words.sharing(1.4)) if frame.tall else Column(picture, words, gap=16)
    )
    spoken = sentences([t(game.title), t(game.tagline), status])
    control = Control(action, default=True)
    state = "done" if done else None
    widget = Widget(
        id, "tile", spoken, state=state, enabled=True, tone=game.accent, control=control
    )
    return Panel(widget, content, (22, 24 / frame.text_scale))


def tiles(frame: Frame, each: list[Node]) -> Node:
    if frame.tall:
        group: Node = Column(*each, gap=18)
    else:
        group = Row(*(one.sharing() for one in each), gap=22)
    group.yields = True
    return Sized(group, TILE_WIDTH * len(each) * frame.text_scale)
