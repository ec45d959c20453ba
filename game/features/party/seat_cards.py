"""The lobby's cards: an empty seat, and one that is taken."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.duel import LEVELS
from game.core.players import Player
from game.engine.gfx import icons
from game.engine.ui.adaptive import by_text_size, dropped_first
from game.engine.ui.intents import Controller, Device
from game.engine.ui.layout import Column, Node, Panel, Row, Sized
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Square
from game.engine.ui.scene import Go
from game.engine.ui.sizes import Scaled, with_text
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, SceneChange, Widget
from game.engine.widgets.buttons import button, icon_button, stepper
from game.engine.widgets.text import caption
from game.features.party.art import PARTY_SKY, EmptySeatArt
from game.features.party.briefing import controls_of, key_caps, ready_by_touch, ready_mark
from game.features.party.labels import member_label, pair_keys, pair_label
from game.features.party.seating import Member, Seating
from game.round.mode_view import Intro
from game.services import Services
from game.ui.avatars import AvatarArt
from game.ui.page import Page
from game.ui.seats import SeatArt, seat_avatar, seat_colour, seat_names
from game.ui.wording import dotted, player_name, relaxed

MAX_OFFERED = 4  # saved players on a guest's card. Its stepper has them all.


def empty_card(
    services: Services,
    seating: Seating,
    corner: int,
    join: Callable[[Controller | None, int], None],
) -> Node:
    t, id, pair = services.t, f"corner-{corner + 1}", seating.free_pair(corner)
    keys = pair_label(services, pair)

    def computer(words: str) -> Node:
        add = partial(join, None, corner)
        return button(f"computer-{corner + 1}", words, add, spoken=t("Add the computer"))

    content = Column(
        caption(f"{id}-title", t("Press to join"), Scaled(26, 16), bold=True),
        key_caps(id, pair_keys(services, pair)),
        dropped_first(
            caption(f"{id}-others", t("or a pad, or a tap here"), 16, Tone.QUIET, rows=2)
        ),
        Row(by_text_size(computer(t("Add the computer")), computer(t("Computer")))),
        gap=Scaled(10, 4),
    )
    control = Control(partial(join, Controller(Device.TOUCH), corner), focusable=False, silent=True)
    speech = t("Free seat: {keys}", keys=keys) if corner == seating.free_corners[0] else ""
    widget = Widget(
        id, "tile", enabled=True, art=EmptySeatArt(), control=control, speech=speech, detail=keys
    )
    return Panel(widget, content, (14, 10))


class SeatCard:
    """Makes the card of a seat that is taken: who sits there, with what keys, and at what pace."""

    def __init__(self, services: Services, seating: Seating, n: int) -> None:
        self.services, self.t, self.seating, self.n = services, services.t, seating, n
        self.id, self.member = f"seat-{n + 1}", seating.members[n]
        self.seat, self.name = self.member.seat, seat_names(services, seating.seats)[n]

    def view(self, preview: Intro) -> Node:
        t, id, member, services = self.t, self.id, self.member, self.services
        leave = partial(self.seating.leave, member)
        top = Row(
            seat_avatar(services, f"{id}-symbol", self.seat, Scaled(84, 50)),
            (
                controls_of(services, self.seating, self.n, preview)
                or caption(f"{id}-name", self.name, 21, bold=True)
            ).grow(),
            Column(
                icon_button(f"{id}-leave", icons.CROSS, t("Remove {name}", name=self.name), leave),
                ready_mark(t, id, member, self.name),
                gap=2,
            ),
            gap=6,
        )
        control = ready_by_touch(member)
        widget = Widget(
            id,
            "panel",
            self.name,
            value=0,
            enabled=bool(control),
            art=SeatArt(seat_colour(self.seat), is_lit=not member.has_lost_pad),
            speech=sentences([dotted(self.name, member_label(services, self.seating, member))]),
            urgent=True,
            control=control,
        )
        return Panel(widget, Column(top, self.saved_players(), *self.steppers(), gap=6), (14, 12))

    def saved_players(self) -> Node | None:
        """A guest is first offered the saved players who have no seat yet."""

        def offer(n: int, player: Player) -> Node:
            widget = Widget(
                f"{self.id}-as-{n + 1}",
                "button",
                player_name(self.t, player),
                value=player.name,
                enabled=True,
                art=AvatarArt(player.avatar, player.symbol),
                control=Control(partial(self.seating.give_to, self.member, player)),
                has_tooltip=True,
            )
            return Square(widget, 52)

        is_guest = not (self.seat.player or self.seat.level)
        players = self.seating.unseated[:MAX_OFFERED] if is_guest else []
        question = caption(f"{self.id}-who", self.t("Is it you?"), 17, bold=True, rows=2)
        offers = (offer(n, player) for n, player in enumerate(players))
        return dropped_first(Row(question, *offers, gap=8)) if players else None

    def steppers(self) -> list[Node]:
        t, id, seat, seating, member = self.t, self.id, self.seat, self.seating, self.member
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
    """One seat's card by itself, for a lobby that has no room for cards."""

    name = "seat"
    sky = PARTY_SKY

    def __init__(
        self, services: Services, seating: Seating, member: Member, preview: Intro
    ) -> None:
        super().__init__(services)
        self.seating, self.member, self.preview = seating, member, preview

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self.member in self.seating.members else (Go.BACK,)

    def view(self) -> Node:
        if self.member not in self.seating.members:
            return Node()
        card = SeatCard(self.services, self.seating, self.seating.members.index(self.member))
        return self.page(self.header(card.name), Sized(card.view(self.preview), with_text(420)))
