"""Widgets to press: buttons, chips, steppers and sliders."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.gfx import Art, Canvas, Icon, Look, focus_ring, icons
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Square
from game.engine.ui.theme import Colour, Tone, mix
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.text import Label, write_label

# No control is smaller: a finger needs 44 pixels at the default size.
MIN_TARGET = 48


@dataclass
class ButtonArt(Art):
    """A bright piece in a tone, or without one a plain pill. It sinks when it is pressed."""

    tone: Tone | Colour | None = None
    icon: Icon | None = None
    is_always_lit: bool = False  # also while it is disabled

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme, rect = canvas.theme, Rect(widget.rect)
        radius = min(canvas.px(22), rect.h // 3) if self.tone else canvas.px(MIN_TARGET / 2 + 2)
        if not (widget.enabled or self.is_always_lit):
            ink = theme.quiet
            canvas.box(rect, radius, theme.panel, theme.line, canvas.px(1))
        elif self.tone:
            ink = theme.ink_on(ground := canvas.colour(self.tone))
            rect = draw_piece(canvas, rect, radius, ground, look)
        else:
            ink, fill = theme.text, mix(theme.raised, theme.text, 0.1 * look.hover)
            rect.move_ip(0, round(canvas.px(3) * look.press))
            canvas.box(rect, radius, fill, theme.outline, canvas.px(2))
        write_label(canvas, widget.lines, self.icon, rect, ink)
        focus_ring(canvas, Rect(widget.rect), radius, look)


def draw_piece(canvas: Canvas, rect: Rect, radius: int, colour: Colour, look: Look) -> Rect:
    """A box on its lip, with a bright edge while it is hovered. Returns where its face is."""
    edge = mix(colour, canvas.theme.text, look.hover) if look.hover else None
    return canvas.raised_box(rect, radius, colour, edge, sunk=look.press)


def button(
    id: str,
    words: str,
    action: Action,
    tone: Tone | None = None,
    *,
    icon: Icon | None = None,
    shortcut: Intent | None = None,
    default: bool = False,
    enabled: bool = True,
    value: str | float | None = None,
    state: str | None = None,
    spoken: str | None = None,
    debounced: bool = False,
) -> Node:
    control = Control(action, shortcut, default, spoken=spoken, debounced=debounced)
    art = ButtonArt(tone, icon)
    widget = Widget(id, "button", words, value, state, enabled=enabled, art=art, control=control)
    smallest, has_icon = (MIN_TARGET, MIN_TARGET), icon is not None
    return Label(widget, 18, pad=(18, 6), min_size=smallest, rows=2, has_icon=has_icon)


def main_button(
    id: str, words: str, action: Action, *, icon: Icon | None = None, debounced: bool = False
) -> Node:
    """The one obvious thing to do on a screen. It is larger, and starts with the focus."""
    art = ButtonArt(Tone.ACCENT, icon)
    control = Control(action, default=True, debounced=debounced)
    widget = Widget(id, "button", words, art=art, control=control)
    return Label(widget, 28, pad=(28, 6), min_size=(250, 70), has_icon=icon is not None)


def icon_button(
    id: str,
    icon: Icon,
    words: str,
    action: Action,
    *,
    shortcut: Intent | None = None,
    spoken: str | None = None,
    debounced: bool = False,
) -> Node:
    """A round button for something rare. Its words are spoken, and shown as a tooltip."""
    control = Control(action, shortcut=shortcut, spoken=spoken, debounced=debounced)
    art = ButtonArt(icon=icon)
    widget = Widget(id, "button", words, art=art, control=control, has_tooltip=True)
    return Square(widget, MIN_TARGET + 2)


class _StepperArt(ButtonArt):
    """A button with an arrow at each end."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        super().draw(canvas, widget, look)
        rect, inset = Rect(widget.rect), canvas.px(MIN_TARGET / 2)
        for icon, x in ((icons.LEFT, rect.left + inset), (icons.RIGHT, rect.right - inset)):
            centre = (x, rect.centery - canvas.px(2))
            canvas.icon(icon, centre, canvas.px(18), canvas.colour(Tone.ACCENT))


@dataclass
class _SwitchArt(Art):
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
    widget = Widget(id, "stepper", shown, on, art=_SwitchArt(), control=control)
    return Label(widget, 18, align=1, pad=(38, 4), min_size=(0, MIN_TARGET), rows=2)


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
    control = Control(partial(step, 1), spoken=f"{name}: {shown}", adjust=step, repeats=repeats)
    control = control._replace(click_at=lambda at: step(-1 if at < 0.25 else 1))
    widget = Widget(id, "stepper", shown, value, art=_StepperArt(), control=control)
    return Label(widget, 18, pad=(MIN_TARGET - 8, 6), min_size=(0, MIN_TARGET), rows=rows)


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
