"""The lobby's row of seats, and the card on which one of them is changed."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.duel import LEVELS
from game.engine.text import dotted, sentences
from game.engine.ui.adaptive import Flow
from game.engine.ui.intents import Controller, Device
from game.engine.ui.layout import Column, Node, Panel, Row, Scaled, Sized, altered, with_text
from game.engine.ui.scene import Go, opener
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, Control, SceneChange, Widget
from game.engine.widgets.buttons import button, stepper
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import tile
from game.engine.widgets.text import caption, in_room_for, subcaption
from game.features.party import briefing
from game.features.party.seating import Member, Seating
from game.features.room.host import Host
from game.features.room.invitation import PARTY_SKY
from game.features.room.scene import rename_button
from game.features.settings.controls import ControlsScene
from game.services import Services
from game.ui.page import Page
from game.ui.seats import SeatArt, seat_avatar, seat_colour, seat_names
from game.ui.wording import relaxed

_PICTURE = Scaled(104, 56)


def seat_in_row(services: Services, seating: Seating, n: int, open_card: Action) -> Node:
    """A seat that is taken. Pressing it opens its card."""
    id, member = f"seat-{n + 1}", seating.members[n]
    name = seat_names(services, seating.seats)[n]
    level = member.seat.level
    how = services.t(LEVELS[level]) if level else briefing.member_label(services, seating, member)
    label = dotted(how, relaxed(services.t, member.seat.pace))
    mark = Column(briefing.ready_mark(services.t, id, member, name))
    animal = seat_avatar(services, f"{id}-symbol", member.seat, _PICTURE)
    picture = Row(Sized(Node(), 32), animal, mark, gap=0)
    spoken = dotted(name, label)
    place = _place(id, spoken, picture, (name, label), Control(open_card))
    return altered(place, only=id, text=name, value=0, speech=sentences([spoken]), urgent=True)


def free_places(
    services: Services, seating: Seating, join: Callable[[Controller | None, int], None]
) -> list[Node]:
    """The next free seat, for keys, a pad or a finger, and the same seat for the computer."""
    if not seating.free_corners:
        return []
    t, corner = services.t, seating.free_corners[0]
    id, computer, pair = f"corner-{corner + 1}", f"computer-{corner + 1}", seating.free_pair(corner)
    keys = Sized(briefing.key_caps(id, briefing.pair_keys(services, pair)), min_height=_PICTURE)
    tap = partial(join, Controller(Device.TOUCH), corner)
    by_touch = Control(tap, focusable=False, silent=True)
    said = t("Free seat: {keys}", keys=briefing.pair_label(services, pair))
    free = _place(id, said, keys, (t("Press to join"), t("or a pad, or a tap here")), by_touch)
    robot, add = emoji(f"{computer}-icon", "robot", _PICTURE), Control(partial(join, None, corner))
    computer_words = t("Computer"), t("Press to add")
    robot_place = _place(computer, t("Add the computer"), robot, computer_words, add)
    return [altered(free, only=id, speech=said), robot_place]


def phones_place(t: Translator, invite: Action) -> Node:
    picture = emoji("phones-icon", "phone", _PICTURE)
    lines = (t("Phones"), t("Press to invite"))
    return _place("phones-button", t("Play on phones"), picture, lines, Control(invite))


def _place(id: str, spoken: str, picture: Node, lines: tuple[str, str], control: Control) -> Node:
    name = caption(f"{id}-name", lines[0], Scaled(21, 13))
    label = subcaption(f"{id}-label", lines[1], Scaled(16, 10), rows=2)
    name = in_room_for(name, 1, Scaled(21, 13))
    label = in_room_for(label if lines[1] else None, 2, Scaled(16, 10))
    content = Column(picture, name, label, gap=2)
    place = tile(id, spoken, control, content, pad=(6, Scaled(16, 6)))
    return Sized(place, 200, max_height=0).grow()


class SeatScene(Page):
    """Who sits on one seat, with what keys, and at what pace. It closes if the seat is given up."""

    name = "seat"
    sky = PARTY_SKY

    def __init__(self, services: Services, seating: Seating, host: Host, member: Member) -> None:
        super().__init__(services)
        self._seating, self._host, self._member = seating, host, member

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self._member in self._seating.members else (Go.BACK,)

    def view(self) -> Node:
        t, services, seating, member = self.t, self.services, self._seating, self._member
        if member not in seating.members:
            return Node()
        n, phone, host = seating.members.index(member), member.phone, self._host
        id, name = f"seat-{n + 1}", seat_names(services, seating.seats)[n]
        animal = seat_avatar(services, f"{id}-symbol", member.seat, Scaled(130, 60))
        top = Row(animal, briefing.controls_of(services, seating, n), gap=30)
        change = rename_button(services, host, phone) if phone else None
        if member.owner and member.owner.device is Device.KEYBOARD:
            controls = opener(ControlsScene, services, starts_at_pairs=True)
            change = button("controls-button", t("Controls"), controls)
        remove = partial(host.remove, phone) if phone else partial(seating.leave, member)
        leave = button(f"{id}-leave", t("Remove"), remove, debounced=bool(phone))
        content = Column(top, *self._steppers(id, name), Flow(change, leave), gap=Scaled(16, 8))
        widget = Widget(id, "panel", name, 0, art=SeatArt(seat_colour(member.seat), True))
        card = Panel(widget, content, (24, Scaled(24, 12)))
        return self.page(self.header(name), Sized(card, with_text(460)))

    def _steppers(self, id: str, name: str) -> list[Node]:
        t, seat, seating, member = self.t, self._member.seat, self._seating, self._member
        if seat.level:
            level, step = t(LEVELS[seat.level]), partial(seating.step_level, member)
            return [stepper(f"{id}-level", name, level, seat.level, step)]
        who = name if seat.player or seat.name else t("Guest")
        step = partial(seating.step_player, member)
        player = stepper(f"{id}-player", t("Who is playing?"), who, seat.symbol, step)
        title, timing = dotted(name, t("Timing")), relaxed(t, seat.pace) or t("Standard timing")
        step = partial(seating.step_pace, member)
        return [player, stepper(f"{id}-pace", title, timing, seat.pace, step, rows=1)]
