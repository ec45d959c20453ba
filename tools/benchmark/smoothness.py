"""The gaps between frames during the busiest animations, and on changing screens."""

from collections.abc import Iterator
from itertools import chain, pairwise
from pathlib import Path

from game.engine.gfx.painter import SLIDE_MS
from tests.support.player import Player
from tools.benchmark.desk import Desk, Point, now, pause
from tools.benchmark.rounds import Circle, noted, perform, rehearsal, window

TICK_MS, FINALE_MS = 1000 / 60, 1000
THERE_AND_BACK = (
    ("menu-reflex", "menu-button"),
    ("menu-higher-lower", "menu-button"),
    ("menu-match", "menu-button"),
    ("records-button", "back-button"),
    ("settings-button", "back-button"),
    ("daily-button", "back-button"),
)


def missed(gaps: list[float]) -> int:
    """A gap of two ticks, give or take a tenth of one, has a tick in it that showed nothing new."""
    return sum(max(0, int(gap / TICK_MS + 0.1) - 1) for gap in gaps)


def between(frames: list[float]) -> list[float]:
    return [later - earlier for earlier, later in pairwise(frames)]


def click_in_motion(desk: Desk, point: Point, ms: float) -> list[float]:
    """The gaps after a click. Hovering sets frames running first, so the click's own shows too."""
    desk.move((3, 3))
    pause(200)
    desk.frames(0)
    desk.move(point)
    before = desk.frames(50)
    desk.click()
    return between(before[-1:] + desk.frames(ms))


def reflex(desk: Desk, home: Path) -> Iterator[float]:
    """Whole rounds: the ring, the changes of colour, and four quick hits on each green."""
    with rehearsal(desk, "reflex") as player:
        circle = Circle(player)
    with window(desk, home, "reflex"):
        for start in (circle.start, circle.again, circle.again):
            ends, hits, frames = circle.begin(desk, start), 0, []
            desk.move(circle.middle)
            desk.frames(0)
            while (green_at := circle.await_green(desk)) and green_at < ends - 1200 and hits < 12:
                hits += 4
                for _ in range(4):
                    desk.click()
                    frames += desk.frames(160)
            yield from between(frames)
            pause(ends + 800 - now())


def higher_lower(desk: Desk, home: Path) -> Iterator[float]:
    """The reveal, and the map gliding to the next question as the cards slide."""
    with rehearsal(desk, "higher-lower") as player:
        opening = noted(player, lambda p: p.click("difficulty-all", "start-button"))
        answers = noted(player, lambda p: [p.answer().wait(1000) for _ in range(20)])[::2]
    with window(desk, home, "higher-lower"):
        perform(desk, opening)
        for answer in answers:
            yield from click_in_motion(desk, answer, 560)
            # The screen rests until the next question, whose first frame is due at one second.
            pause(330)
            desk.frames(0)
            yield from between(desk.frames(500))


def match(desk: Desk, home: Path) -> Iterator[float]:
    """Every card of two rounds turning, and the finale after the last card of each."""

    def two_rounds(player: Player) -> None:
        player.play_match().wait(FINALE_MS).click("play-again-button").play_match().wait(FINALE_MS)

    with rehearsal(desk, "match") as player:
        steps = noted(player, two_rounds)
    with window(desk, home, "match"):
        for step, following in pairwise(steps):
            if isinstance(step, int):
                pause(step)
            else:
                yield from click_in_motion(desk, step, FINALE_MS if following == FINALE_MS else 230)


def screens(desk: Desk, home: Path) -> Iterator[float]:
    """Only the longest gap of each change, so that quiet frames do not water the figure down."""
    with rehearsal(desk) as player:
        points = noted(player, lambda p: p.click(*chain(*THERE_AND_BACK)))
    with window(desk, home):
        for point in points * 10:
            # After the slide only the mascot's arm may move, which holds each pose for a few ticks.
            yield max(click_in_motion(desk, point, SLIDE_MS + 30))
