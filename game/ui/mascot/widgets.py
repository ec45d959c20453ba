"""The mascot and its speech bubble as widgets, and its voice."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.desktop.audio import Sound
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.gfx.icons import Icon, polygon
from game.engine.ui.layout import Node, Row
from game.engine.ui.pictures import Picture
from game.engine.ui.sizes import Length
from game.engine.ui.theme import MINT
from game.engine.ui.widget import Control, Lines, Widget
from game.engine.widgets.text import Label
from game.services import Services
from game.ui.mascot.art import GREY, MascotArt
from game.ui.mascot.model import Mood

ASPECT, TAIL = 1.15, 17
TAIL_DOWN = Icon(polygon((-0.7, -0.3), (0.7, -0.3), (0, 0.8)))
TAIL_LEFT = Icon(polygon((0.3, -0.7), (0.3, 0.7), (-0.8, 0)))


class Voice(Sound):
    """The mascot's wordless voice."""

    HELLO = "voice-hello"
    GIGGLE = "voice-giggle"
    CHEER = "voice-cheer"
    PROUD = "voice-proud"
    OOPS = "voice-oops"
    YAWN = "voice-yawn"


VOICES = {
    Mood.CHEERING: Voice.CHEER,
    Mood.PROUD: Voice.PROUD,
    Mood.WINCING: Voice.OOPS,
    Mood.SORRY: Voice.OOPS,
    Mood.ASLEEP: Voice.YAWN,
}


def speak(services: Services, mood: Mood, delay_ms: int = 0) -> None:
    services.audio.play(VOICES.get(mood, Voice.HELLO), delay_ms=delay_ms)


def mascot(services: Services, mood: Mood, max_height: Length, *, key: int = 0) -> Node:
    """The mascot, who giggles when poked. It acts its mood again whenever `key` changes."""
    art = MascotArt(mood, GREY if mood is Mood.ASLEEP else MINT)
    poke = Control(partial(services.audio.play, Voice.GIGGLE), focusable=False, silent=True)
    widget = Widget(
        "mascot",
        "picture",
        state=mood.value,
        enabled=True,
        art=art,
        control=poke,
        animation_key=key,
    )
    return Picture(widget, ASPECT, 64, max_height)


@dataclass
class BubbleArt(Art):
    """Words on paper, with a tail towards whoever says them. It is one sprite, so it can fade."""

    tail: Icon

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        size = Rect(widget.rect).inflate(2 * canvas.px(TAIL), 2 * canvas.px(TAIL)).size
        canvas.blit(canvas.sprite(size, draw_bubble, widget.lines, self.tail), widget.rect.centre)


def draw_bubble(canvas: SpriteCanvas, lines: Lines, tail: Icon) -> None:
    rect = canvas.rect.inflate(-2 * canvas.px(TAIL), -2 * canvas.px(TAIL))
    paper = canvas.theme.paper
    canvas.surface.fill((*paper, 0))
    canvas.icon(
        tail, rect.midbottom if tail is TAIL_DOWN else rect.midleft, 2 * canvas.px(TAIL), paper
    )
    canvas.box(rect, canvas.px(22), paper)
    canvas.write(lines, rect, canvas.theme.background)


def bubble(words: str, tail: Icon = TAIL_LEFT) -> Node | None:
    """What the mascot says. It is spoken only on request, to keep screens short by ear."""
    widget = Widget("mascot-line", "text", words, art=BubbleArt(tail), detail=words)
    return Row(Label(widget, 20, bold=True, pad=(18, 12), rows=4)) if words else None
