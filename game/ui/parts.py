"""The common widgets as layout nodes: text, buttons, and lists that turn pages."""

from collections.abc import Callable, Iterator
from functools import partial
from math import ceil, inf
from typing import Any

from game.ui.frame import Box, Frame
from game.ui.intents import Intent
from game.ui.layout import Column, Group, Level, Node, Row, Span
from game.ui.translation import Translator
from game.ui.widget import Action, Control, Lines, Widget

# No control is smaller: a finger needs 44 pixels at the default size.
TARGET = 48
ICON_ROOM = 1.5  # beside a text, in text sizes


class Lettered(Node):
    """A widget as high as its wrapped text, with padding."""

    def __init__(
        self,
        widget: Widget,
        size: float,
        bold: bool = False,
        align: float = 0.5,
        pad: tuple[float, float] = (0, 0),
        least: tuple[float, float] = (0, 0),
        rows: int = 99,
    ) -> None:
        self.widget, self.size, self.bold, self.align = widget, size, bold, align
        self.pad, self.least, self.rows = pad, least, rows

    def margins(self, frame: Frame) -> float:
        icon = ICON_ROOM * frame.pixels(self.size) / frame.unit if self.widget.icon else 0
        return 2 * self.pad[0] + icon

    def lines(self, frame: Frame, width: float) -> Lines:
        room = width - self.margins(frame)
        return frame.wrap(self.widget.text, self.size, self.bold, room, self.rows)

    def width(self, frame: Frame) -> float:
        text = frame.text_width(self.widget.text[:200], self.size, self.bold)
        return max(self.least[0], text + self.margins(frame))

    def measure(self, frame: Frame, width: float) -> Span:
        height = max(self.least[1], frame.text_height(self.lines(frame, width)) + 2 * self.pad[1])
        return Span(height, height)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        rect = frame.rect(box.centred(box.w, self.span(frame, box.w).least))
        lines = self.lines(frame, box.w)._replace(align=self.align)
        yield self.widget._replace(rect=rect, lines=lines)


def text(
    id: str,
    words: str,
    size: float = 20,
    *,
    bold: bool = False,
    align: float = 0.5,
    rows: int = 99,
    **fields: Any,
) -> Node:
    widget = Widget(id, text=words, **{"role": "text", "speech": words, **fields})
    return Lettered(widget, size, bold, align, rows=rows)


def note(id: str, words: str, **fields: Any) -> Node:
    return text(id, words, 18, tone="quiet", **fields)


def button(
    id: str,
    words: str,
    action: Action,
    *,
    primary: bool = False,
    shortcut: Intent | None = None,
    default: bool = False,
    **fields: Any,
) -> Node:
    """The primary button is the one obvious thing to do, so it gets the focus too."""
    control = Control(action, shortcut, default or primary)
    fields = {"enabled": True, "tone": "accent" if primary else "panel", **fields}
    widget = Widget(id, "button", words, control=control, **fields)
    if primary:
        return Lettered(widget, 24, True, pad=(24, 8), least=(180, 60))
    return Lettered(widget, 19, True, pad=(20, 6), least=(TARGET, TARGET))


def chip(id: str, words: str, selected: bool, action: Action, **fields: Any) -> Node:
    """One of several choices."""
    state, tone = ("selected", "accent") if selected else (None, "panel")
    return button(id, words, action, state=state, tone=tone, **fields)


class IconButton(Node):
    """Its words are spoken but not drawn."""

    def __init__(self, id: str, icon: str, words: str, action: Action) -> None:
        self.widget = Widget(
            id, "button", words, enabled=True, tone="panel", icon=icon, control=Control(action)
        )

    def width(self, frame: Frame) -> float:
        return TARGET

    def measure(self, frame: Frame, width: float) -> Span:
        return Span(TARGET, TARGET)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        yield self.widget._replace(rect=frame.rect(box.centred(TARGET, TARGET)))


def stepper(id: str, name: str, shown: str, value: Any, step: Callable[[int], None]) -> Node:
    """A value between two arrows."""
    control = Control(partial(step, 1), adjust=step, slide=lambda at: step(-1 if at < 0.25 else 1))
    widget = Widget(id, "stepper", shown, value, enabled=True, data=name, control=control)
    return Lettered(widget, 19, True, pad=(TARGET, 6), least=(0, TARGET))


def alert(id: str, words: str, state: str, size: float = 22, **fields: Any) -> Node:
    widget = Widget(id, "alert", words, state=state, speech=words, **fields)
    return Lettered(widget, size, True, pad=(size, size / 4))


def stat(id: str, caption: str, shown: str, value: int | None, **fields: Any) -> Node:
    """A figure under its caption."""
    fields = {"speech": f"{caption} {shown}", **fields}
    figure = Lettered(Widget(id, "stat", shown, value, **fields), 30, True, least=(76, 0), rows=1)
    heading = text(f"{id}-caption", caption.upper(), 15, tone="quiet", rows=1, speech="")
    # As wide as it will get, so that a growing figure never moves the board.
    widest = text(
        id, " / ".join([shown.split(" / ")[-1]] * (shown.count("/") + 1)), 30, bold=True, rows=1
    )
    return Column(heading, Level(figure, widest), gap=0)


class Pages(Group):
    """A column that shows as much as fits, and buttons to turn to the rest.

    Turning pages, unlike scrolling, works the same with a mouse, a finger, keys and a pad.
    """

    def __init__(
        self,
        id: str,
        shown: dict[str, int | str],
        t: Translator,
        *rows: Node | None,
        gap: float = 10,
    ) -> None:
        super().__init__(*rows, gap=gap)
        self.id, self.shown, self.t = id, shown, t

    def width(self, frame: Frame) -> float:
        return Column(*self.children).width(frame)

    def pager(self, page: int, count: int) -> Node:
        def turn(step: int) -> Action:
            return lambda: self.shown.update({self.id: (page + step) % count})

        return Row(
            IconButton(f"{self.id}-previous", "left", self.t("Previous page"), turn(-1)),
            note(f"{self.id}-page", f"{page + 1} / {count}", value=page + 1, rows=1, speech=""),
            IconButton(f"{self.id}-next", "right", self.t("Next page"), turn(1)),
        )

    def measure(self, frame: Frame, width: float) -> Span:
        whole = Column(*self.children, gap=self.gap).span(frame, width)
        tallest = max((child.span(frame, width).least for child in self.children), default=0)
        paged = tallest + self.gap + self.pager(0, 1).span(frame, width).least
        return Span(min(whole.least, paged), whole.most)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        whole = Column(*self.children, gap=self.gap)
        if whole.span(frame, box.w).least <= box.h + 0.01:
            yield from whole.place(frame, box)
            return
        foot = self.pager(0, 1).span(frame, box.w).least
        pages = self.divide(frame, box.w, box.h - foot - self.gap)
        page = self.current(frame, box, pages)
        column = Column(*pages[page], gap=self.gap)
        yield from column.place(frame, box._replace(h=column.span(frame, box.w).least))
        below = Box(box.x, box.y + box.h - foot, box.w, foot)
        yield from self.pager(page, len(pages)).place(frame, below)

    def current(self, frame: Frame, box: Box, pages: list[list[Node]]) -> int:
        """A page is asked for by its number, or by the id of a widget on it."""
        wanted = self.shown.get(self.id, 0)
        if isinstance(wanted, int):
            return min(wanted, len(pages) - 1)
        ids = ([widget.id for widget in Column(*page).place(frame, box)] for page in pages)
        return next((number for number, on_page in enumerate(ids) if wanted in on_page), 0)

    def divide(self, frame: Frame, width: float, room: float) -> list[list[Node]]:
        pages: list[list[Node]] = []
        used = 0.0
        for child in self.children:
            height = child.span(frame, width).least
            if not pages or used + height > room + 0.01:
                pages.append([])
                used = 0
            pages[-1].append(child)
            used += height + self.gap
        return pages


class Ledger(Pages):
    """Pages of rows that are all as high as the first. Only those in sight are made."""

    def __init__(
        self,
        id: str,
        shown: dict[str, int | str],
        t: Translator,
        count: int,
        row: Callable[[int], Node],
        gap: float = 10,
    ) -> None:
        super().__init__(id, shown, t, row(0), gap=gap)
        self.count, self.row = count, row

    def measure(self, frame: Frame, width: float) -> Span:
        step = self.children[0].span(frame, width).least + self.gap
        return Span(step + self.pager(0, 1).span(frame, width).least, inf)

    def place(self, frame: Frame, box: Box) -> Iterator[Widget]:
        step = self.children[0].span(frame, box.w).least + self.gap
        foot = self.pager(0, 1).span(frame, box.w).least
        each = max(1, int((box.h - foot + 0.01) / step))
        pages = ceil(self.count / each)
        page = min(int(self.shown.get(self.id, 0)), pages - 1)
        for place, index in enumerate(range(self.count)[page * each :][:each]):
            yield from self.row(index).place(
                frame, box._replace(y=box.y + place * step, h=step - self.gap)
            )
        if pages > 1:
            yield from self.pager(page, pages).place(
                frame, Box(box.x, box.y + box.h - foot, box.w, foot)
            )
