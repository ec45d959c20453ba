"""Widgets to press: buttons, chips, steppers and sliders."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look, focus_ring
from game.engine.gfx.canvas import Canvas
from game.engine.gfx.icons import Icon
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Heights, Node
from game.engine.ui.sizes import Box
from game.engine.ui.theme import Tone, mix
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.text import Label, write_label

# No control is smaller: a finger needs 44 pixels at the default size.
MIN_TARGET = 48


@dataclass
class ButtonArt(Art):
    """A button on a lip, into which it sinks: grey, or filled with a tone."""

    tone: Tone | None = None
    icon: Icon | None = None

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme, rect, radius = canvas.theme, Rect(widget.rect), canvas.px(14)
        if not widget.enabled:
            ink = theme.quiet
            canvas.box(rect, radius, theme.panel, theme.line, canvas.px(1))
        else:
            ground = canvas.colour(self.tone) if self.tone else theme.raised
            ink = theme.ink_on(ground)
            light = theme.background if self.tone and ink == theme.text else theme.text
            fill = mix(ground, light, (0.25 if self.tone else 0.09) * look.hover)
            rect = canvas.raised_box(
                rect, radius, fill, None if self.tone else theme.outline, sunk=look.press
            )
        write_label(canvas, widget.lines, self.icon, rect, ink)
        if widget.state == "unavailable":
            strike = Rect(0, 0, rect.w - canvas.px(28), canvas.px(2))
            canvas.fill(ink, strike.move_to(center=rect.center))
        focus_ring(canvas, Rect(widget.rect), radius, look)


def button(
    id: str,
    words: str,
    action: Action,
    *,
    tone: Tone | None = None,
    shortcut: Intent | None = None,
    default: bool = False,
    enabled: bool = True,
    value: str | float | None = None,
    state: str | None = None,
    spoken: str | None = None,
    debounced: bool = False,
) -> Node:
    control = Control(
        action, shortcut=shortcut, default=default, spoken=spoken, debounced=debounced
    )
    art = ButtonArt(tone)
    widget = Widget(
        id, "button", words, value=value, state=state, enabled=enabled, art=art, control=control
    )
    return Label(widget, 18, bold=True, pad=(18, 6), min_size=(MIN_TARGET, MIN_TARGET), rows=2)


def main_button(
    id: str, words: str, action: Action, *, icon: Icon | None = None, debounced: bool = False
) -> Node:
    """The one obvious thing to do on a screen. It is larger, and starts with the focus."""
    art = ButtonArt(Tone.ACCENT, icon)
    control = Control(action, default=True, debounced=debounced)
    widget = Widget(id, "button", words, enabled=True, art=art, control=control)
    return Label(
        widget, 24, bold=True, pad=(24, 8), min_size=(230, 64), rows=1, has_icon=icon is not None
    )


def chip(id: str, words: str, action: Action, *, selected: bool, default: bool = False) -> Node:
    """One of several choices."""
    state, tone = ("selected", Tone.ACCENT) if selected else (None, None)
    return button(id, words, action, state=state, tone=tone, default=default)


class IconButton(Node):
    """A square button that shows only an icon. Its words are spoken."""

    def __init__(self, id: str, icon: Icon, words: str, action: Action) -> None:
        art, control = ButtonArt(icon=icon), Control(action)
        self.widget = Widget(id, "button", words, enabled=True, art=art, control=control)

    def width(self, viewport: Viewport) -> float:
        return MIN_TARGET

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(MIN_TARGET, MIN_TARGET)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        yield self.widget._replace(rect=viewport.rect(box.centred(MIN_TARGET, MIN_TARGET)))


class StepperArt(ButtonArt):
    """A button with an arrow at each end."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        super().draw(canvas, widget, look)
        rect, inset = Rect(widget.rect), canvas.px(MIN_TARGET / 2)
        for icon, x in ((icons.LEFT, rect.left + inset), (icons.RIGHT, rect.right - inset)):
            canvas.icon(
                icon, (x, rect.centery - canvas.px(2)), canvas.px(18), canvas.colour(Tone.ACCENT)
            )


@dataclass
class SwitchArt(Art):
    """A switch beside its word. Its knob slides over, and carries a tick while it is on."""

    animation_ms = 140

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme, on = Rect(widget.rect), canvas.theme, bool(widget.value)
        track = Rect(0, 0, 2 * canvas.px(31), 2 * canvas.px(17)).move_to(midright=rect.midright)
        moved = look.eased if look.before else 1
        place = moved if on else 1 - moved
        fill = mix(theme.line, canvas.colour(Tone.ACCENT), place)
        canvas.box(track, track.h, mix(fill, theme.text, 0.15 * look.hover))
        knob = track.x + track.h / 2 + (track.w - track.h) * place, track.centery
        canvas.disc(knob, track.h / 2 - canvas.px(4), theme.text)
        if on:
            canvas.icon(icons.TICK, knob, track.h * 0.45, theme.background)
        words = Rect(rect.x, rect.y, rect.w - track.w - canvas.px(12), rect.h)
        canvas.write(widget.lines, words, theme.text if on else theme.quiet)
        focus_ring(canvas, track, track.h // 2, look)


def switch(id: str, name: str, shown: str, on: bool, toggle: Callable[[int], None]) -> Node:
    control = Control(partial(toggle, 1), spoken=f"{name}: {shown}", adjust=toggle)
    widget = Widget(id, "stepper", shown, value=on, enabled=True, art=SwitchArt(), control=control)
    return Label(widget, 18, bold=True, align=1, pad=(38, 4), min_size=(0, MIN_TARGET), rows=2)


def stepper(
    id: str,
    name: str,
    shown: str,
    value: str | float,
    step: Callable[[int], None],
    *,
    repeats: bool = False,
    rows: int = 99,
) -> Node:
    """A value between two arrows. `step` is called with -1 or 1."""
    control = Control(
        partial(step, 1),
        spoken=f"{name}: {shown}",
        adjust=step,
        repeats=repeats,
        click_at=lambda at: step(-1 if at < 0.25 else 1),
    )
    widget = Widget(
        id, "stepper", shown, value=value, enabled=True, art=StepperArt(), control=control
    )
    return Label(
        widget, 18, bold=True, pad=(MIN_TARGET - 8, 6), min_size=(0, MIN_TARGET), rows=rows
    )


@dataclass
class SliderArt(Art):
    """A track that is filled up to a knob, with markers above it. Places go from 0 to 1."""

    place: float
    markers: tuple[float, ...] = ()

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        track = Rect(rect.x, rect.centery - canvas.px(4), rect.w, 2 * canvas.px(4))
        canvas.box(track, track.h, canvas.theme.line)
        filled = Rect(track.topleft, (track.w * self.place, track.h))
        canvas.box(filled, track.h, canvas.colour(Tone.ACCENT))
        for marker in self.markers:
            above = track.x + track.w * marker, track.y - canvas.px(12)
            canvas.icon(icons.DOWN, above, canvas.px(13), canvas.theme.warning)
        knob = track.x + track.w * self.place, track.centery
        canvas.disc(knob, canvas.px(9 + 2 * look.hover), canvas.theme.text)
        focus_ring(canvas, rect, canvas.px(14), look)
