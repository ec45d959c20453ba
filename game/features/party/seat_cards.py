"""The lobby's row of seats, and the card on which one of them is changed."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.duel import LEVELS
from game.engine.ui.adaptive import Flow
from game.engine.ui.intents import Controller, Device
from game.engine.ui.layout import Column, Node, Panel, Row, Sized, Transformed
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Go, Push
from game.engine.ui.sizes import Scaled, with_text
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, Control, SceneChange, Widget
from game.engine.widgets.buttons import button, stepper
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption, in_room_for
from game.features.party.briefing import (
    controls_of,
    key_caps,
    member_label,
    pair_keys,
    pair_label,
    ready_mark,
)
from game.features.party.seating import Member, Seating
from game.features.room.host import Host
from game.features.room.invitation import PARTY_SKY
from game.features.room.scene import rename_button
from game.features.settings.controls import ControlsScene
from game.services import Services
from game.ui.page import Page
from game.ui.seats import SeatArt, seat_avatar, seat_colour, seat_names
from game.ui.wording import dotted, relaxed

_PICTURE = Scaled(104, 56)


def seat_in_row(services: Services, seating: Seating, n: int, open_card: Action) -> Node:
    """A seat that is taken. Pressing it opens its card."""
    id, member = f"seat-{n + 1}", seating.members[n]
    name = seat_names(services, seating.seats)[n]
    how = (
        services.t(LEVELS[member.seat.level])
        if member.seat.level
        else member_label(services, seating, member)
    )
    label = dotted(how, relaxed(services.t, member.seat.pace))
    mark = Column(ready_mark(services.t, id, member, name))
    picture = Row(
        Sized(Node(), 32), seat_avatar(services, f"{id}-symbol", member.seat, _PICTURE), mark, gap=0
    )
    control = Control(open_card)
    place = _place(id, dotted(name, label), picture, (name, label), control)
    return Transformed(
        place,
        lambda w: (
            w._replace(text=name, value=0, speech=sentences([w.text]), urgent=True)
            if w.id == id
            else w
        ),
    )


def free_places(
    services: Services, seating: Seating, join: Callable[[Controller | None, int], None]
) -> list[Node]:
    """The next free seat, for keys, a pad or a finger, and the same seat for the computer."""
    if not seating.free_corners:
        return []
    t, corner = services.t, seating.free_corners[0]
    id, computer, pair = f"corner-{corner + 1}", f"computer-{corner + 1}", seating.free_pair(corner)
    keys = Sized(key_caps(id, pair_keys(services, pair)), min_height=_PICTURE)
    by_touch = Control(
        partial(join, Controller(Device.TOUCH), corner), focusable=False, silent=True
    )
    said = t("Free seat: {keys}", keys=pair_label(services, pair))
    free = _place(id, said, keys, (t("Press to join"), t("or a pad, or a tap here")), by_touch)
    robot, add = emoji(f"{computer}-icon", "robot", _PICTURE), Control(partial(join, None, corner))
    return [
        Transformed(free, lambda w: w._replace(speech=said) if w.id == id else w),
        _place(computer, t("Add the computer"), robot, (t("Computer"), t("Press to add")), add),
    ]


def phones_place(t: Translator, invite: Action) -> Node:
    picture = emoji("phones-icon", "phone", _PICTURE)
    return _place(
        "phones-button",
        t("Play on phones"),
        picture,
        (t("Phones"), t("Press to invite")),
        Control(invite),
    )


def _place(id: str, spoken: str, picture: Node, lines: tuple[str, str], control: Control) -> Node:
    name = caption(f"{id}-name", lines[0], Scaled(21, 13), bold=True)
    label = caption(f"{id}-label", lines[1], Scaled(16, 10), Tone.QUIET, rows=2)
    content = Column(
        picture,
        in_room_for(name, 1, Scaled(21, 13)),
        in_room_for(label if lines[1] else None, 2, Scaled(16, 10)),
        gap=2,
    )
    return Sized(
        tile(id, spoken, control, content, pad=(6, Scaled(16, 6))), 200, max_height=0
    ).grow()


class _SeatCard:
    """Makes the card of a seat that is taken: who sits there, with what keys, and at what pace."""

    def __init__(self, services: Services, seating: Seating, host: Host, n: int) -> None:
        self._host = host
        self.services, self.t, self.seating, self.n = services, services.t, seating, n
        self.id, self._member = f"seat-{n + 1}", seating.members[n]
        self.seat, self.name = self._member.seat, seat_names(services, seating.seats)[n]

    def view(self) -> Node:
        t, id, member, services = self.t, self.id, self._member, self.services
        top = Row(
            seat_avatar(services, f"{id}-symbol", self.seat, Scaled(130, 60)),
            controls_of(services, self.seating, self.n),
            gap=30,
        )
        remap = button(
            "controls-button",
            t("Controls"),
            lambda: Push(ControlsScene(services, starts_at_pairs=True)),
        )
        has_keys = member.owner and member.owner.device is Device.KEYBOARD
        phone, host = member.phone, self._host
        remove = partial(host.remove, phone) if phone else partial(self.seating.leave, member)
        rename = rename_button(services, host, phone) if phone else None
        leave = button(f"{id}-leave", t("Remove"), remove, debounced=bool(phone))
        content = Column(
            top, *self._steppers(), Flow(remap if has_keys else rename, leave), gap=Scaled(16, 8)
        )
        return Panel(
            Widget(id, "panel", self.name, 0, art=SeatArt(seat_colour(self.seat), True)),
            content,
            (24, Scaled(24, 12)),
        )

    def _steppers(self) -> list[Node]:
        t, id, seat, seating, member = self.t, self.id, self.seat, self.seating, self._member
        if seat.level:
            level, step = t(LEVELS[seat.level]), partial(seating.step_level, member)
            return [stepper(f"{id}-level", self.name, level, seat.level, step)]
        who = self.name if seat.player or seat.name else t("Guest")
        timing = relaxed(t, seat.pace) or t("Standard timing")
        step_player, step_pace = (
            partial(step, member) for step in (seating.step_player, seating.step_pace)
        )
        return [
            stepper(f"{id}-player", t("Who is playing?"), who, seat.symbol, step_player),
            stepper(
                f"{id}-pace", dotted(self.name, t("Timing")), timing, seat.pace, step_pace, rows=1
            ),
        ]


class SeatScene(Page):
    """One seat's card. It closes by itself if the seat is given up."""

    name = "seat"
    sky = PARTY_SKY

    def __init__(self, services: Services, seating: Seating, host: Host, member: Member) -> None:
        super().__init__(services)
        self._host = host
        self.seating, self._member = seating, member

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self._member in self.seating.members else (Go.BACK,)

    def view(self) -> Node:
        if self._member not in self.seating.members:
            return Node()
        card = _SeatCard(
            self.services, self.seating, self._host, self.seating.members.index(self._member)
        )
        return self.page(self.header(card.name), Sized(card.view(), with_text(460)))
