"""Which control the keys and the pad act on."""

from collections.abc import Sequence

from game.engine.ui.intents import DIRECTIONS, Intent
from game.engine.ui.widget import Rect, Widget


def focused(widgets: Sequence[Widget], id: str) -> Widget | None:
    """The control of that id, or else the one that the screen would start on."""
    controls = [widget for widget in widgets if widget.control and widget.control.focusable]
    defaults = [widget for widget in controls if widget.control and widget.control.default]
    return next(iter([w for w in controls if w.id == id] or defaults or controls), None)


def moved(widgets: Sequence[Widget], current: Widget, intent: Intent) -> Widget:
    """The control that the focus moves to. Disabled ones count, so that they can be spoken."""
    controls = [widget for widget in widgets if widget.control and widget.control.focusable]
    if intent not in DIRECTIONS:
        controls = [w for w in controls if w is current or (w.control and w.control.tab_stop)]
        step = 1 if intent is Intent.NEXT else -1
        return controls[(controls.index(current) + step) % len(controls)]
    dx, dy = DIRECTIONS[intent]
    ways = [(_distance(current.rect, widget.rect, dx, dy), widget) for widget in controls]
    ahead = [(far, widget) for far, widget in ways if far is not None]
    return min(ahead, key=lambda way: way[0])[1] if ahead else current


def _distance(start: Rect, end: Rect, dx: int, dy: int) -> float | None:
    """How far off a control is in a direction. None if it does not lie that way."""
    across, down = end.x - start.x + (end.w - start.w) / 2, end.y - start.y + (end.h - start.h) / 2
    gaps = abs(across) - (start.w + end.w) / 2, abs(down) - (start.h + end.h) / 2
    ahead, aside = gaps if dx else gaps[::-1]
    if across * dx + down * dy <= 0 or ahead < -1:
        return None
    # Sideways, whatever is in line comes first. Up and down, the next row does.
    detour = max(0, aside) * (20 if dx else 0.15)
    return ahead + detour + abs(down if dx else across) / 100
