"""What each seat plays with, in words and as keys, and the rule of the coming duel."""

from collections.abc import Sequence
from typing import Any

from pygame import Rect

from game.arcade import Arcade
from game.core.model import Seat
from game.core.sources import FreePlay
from game.engine.desktop.input import key_at
from game.engine.gfx import Art, Canvas, Look, icons
from game.engine.ui.adaptive import IfItFits, by_text_size, hidden_with_large_text
from game.engine.ui.intents import Device
from game.engine.ui.layout import Column, Node, Row, Scaled
from game.engine.ui.pictures import Picture, Square
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, Weight, Widget
from game.engine.widgets.emoji import emoji
from game.engine.widgets.text import subcaption
from game.features.party.model import with_seats
from game.features.party.seating import Member, Seating
from game.round.mode_view import Intro, RoundContext, view_of
from game.services import Services
from game.ui.how_to import acted_out, in_words
from game.ui.page import key_label

_KEY_SIZE = Scaled(62, 50)


def intro_of(arcade: Arcade, free: FreePlay[Any], seating: Seating) -> Intro:
    """The rule of a duel like the coming one. Nobody need be seated yet."""
    seats = seating.seats if seating.is_crowd else (Seat("star"), Seat("drop"))
    setup = with_seats(free, free.deal(1), seats)
    return view_of(free.mode, RoundContext(arcade.services, free.mode.new_model(setup))).intro()


def rule_of(intro: Intro) -> Node:
    return by_text_size(acted_out(intro.steps, hash(intro.steps[0].words)), in_words(intro.steps))


def key_caps(id: str, keys: Sequence[str], meanings: Sequence[str] = (), pressed: int = 0) -> Node:
    """Keys side by side, each over what it does. They go down whenever `pressed` changes."""

    def cap(n: int, key: str) -> Node:
        widget = Widget(f"{id}-key-{n + 1}", "picture", key, art=KeyArt(), animation_key=pressed)
        meaning = subcaption(f"{widget.id}-meaning", meanings[n], 15) if meanings else None
        picture = Picture(widget, 1 if len(key) < 3 else 1.6, _KEY_SIZE, _KEY_SIZE)
        return Column(picture, hidden_with_large_text(meaning), gap=0)

    return Row(*(cap(n, key) for n, key in enumerate(keys)), gap=8)


def controls_of(
    services: Services, seating: Seating, n: int, meanings: Sequence[str] = ()
) -> Node | None:
    """A large picture of a seat's keys, pad or phone."""
    id, member = f"seat-{n + 1}", seating.members[n]
    if member.owner is None:
        return None
    if member.owner.device is Device.KEYBOARD:
        keys = pair_keys(services, member.owner.number)
        return IfItFits(*(key_caps(id, keys, words, member.is_ready) for words in (meanings, ())))
    pictures = {Device.PAD: "pad", Device.PHONE: "phone"}
    picture = emoji(f"{id}-device", pictures.get(member.owner.device, "finger"), _KEY_SIZE)
    label = subcaption(f"{id}-label", member_label(services, seating, member), 15)
    return Column(picture, hidden_with_large_text(label), gap=0)


def ready_mark(t: Translator, id: str, member: Member, name: str) -> Node:
    is_ready = member.is_ready or member.owner is None
    speech = t("{name} is ready", name=name) if member.is_ready else ""
    state = "ready" if is_ready else "waiting"
    return Square(Widget(f"{id}-ready", "icon", state=state, art=ReadyArt(), speech=speech), 32)


def ready_by_touch(member: Member) -> Control | None:
    """The control with which a seat that is played by touch says that it is ready."""
    is_touch = member.owner and member.owner.device is Device.TOUCH
    return Control(member.get_ready, focusable=False) if is_touch else None


def pair_keys(services: Services, pair: int) -> list[str]:
    """What is printed on the upper and the lower key of a pair."""
    places = (services.settings.pairs[f"{pair + 1}-{half}"] for half in ("upper", "lower"))
    return [key_label(services.t, key_at(place)) for place in places]


def pair_label(services: Services, pair: int) -> str:
    return " / ".join(pair_keys(services, pair))


def member_label(services: Services, seating: Seating, member: Member) -> str:
    t, owner = services.t, member.owner
    if owner is None:
        return t("Computer")
    if member.has_lost_pad:
        return t("Pad lost")
    if member.phone:
        return t("Phone")
    if owner.device is Device.PAD:
        return t("Pad {n}", n=list(seating.using(Device.PAD).values()).index(owner) + 1)
    return pair_label(services, owner.number) if owner.device is Device.KEYBOARD else t("Touch")


class KeyArt(Art):
    """A key of the keyboard, with the widget's text on it. It goes down when its value changes."""

    animation_ms = 200
    draws_words = True

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, sunk = Rect(widget.rect), 1 - look.progress if look.before else 0
        face = canvas.raised_box(rect, rect.h // 4, canvas.theme.paper, sunk=sunk)
        room, ink = face.scale_by(0.86), canvas.theme.background
        canvas.label(widget.text, room, face.h * 0.56, ink, weight=Weight.BLACK)


class ReadyArt(Art):
    """A tick that pops up once a seat is ready."""

    animation_ms = 200

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        if widget.state != "ready":
            return
        size = rect.h * (0.6 + 0.4 * look.eased)
        canvas.badge(icons.TICK, rect.center, size / 2, theme.success)
