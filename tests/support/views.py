"""A round's view with no window: what it shows, says and sounds."""

from types import SimpleNamespace

from game.catalog import RULES
from game.core.model import Score, Setup
from game.core.round import PlayContext
from game.engine.desktop.audio import Audio
from game.engine.gfx.effects import EffectQueue
from game.engine.ui.intents import Device
from game.engine.ui.layout import Column, Node, lay_out
from game.engine.ui.translation import translator
from game.engine.ui.viewport import Viewport
from game.engine.widgets.text import text
from game.games.match.scene import END_SOUNDS
from game.round import mode_view
from game.round.board import play_area
from game.round.mode_view import Number, RoundContext, Summary
from game.round.result import Result, verdict
from game.storage.settings import Settings
from game.ui.mascot.model import Chatter
from game.ui.seats import seat_names

WINDOW = Viewport((1280, 720), 1, 1, 1, lambda text, size, _: len(text) * size // 2, Device.MOUSE)
LARGE_TEXT = WINDOW._replace(text_scale=2, chosen_text_scale=2)


class NotedAudio(Audio):
    """Notes each sound in place of playing it."""

    def __init__(self) -> None:
        super().__init__()
        self.played: list[str] = []

    def play_file(self, file: str) -> None:
        self.played.append(file)


def plain_services(store=None):
    asked_for: list[str] = []
    return SimpleNamespace(
        t=translator("en"),
        settings=Settings(),
        audio=NotedAudio(),
        effects=EffectQueue(),
        signs=[],
        flags=SimpleNamespace(prefetch=asked_for.extend, asked_for=asked_for),
        store=store
        or SimpleNamespace(
            players=SimpleNamespace(by_id={}), database=SimpleNamespace(unsaved_rounds=[])
        ),
    )


def view_of(round, best: Score | None = None, is_replay: bool = False):
    """The view that the game gives a round, for a player with this best."""
    setup = round.model.setup
    context = RoundContext(plain_services(), round.model, round.play, is_replay)
    context.best = best and SimpleNamespace(result=SimpleNamespace(score=best))
    return mode_view.view_of(next(r for r in RULES if r.id == setup.game).mode_of(setup), context)


def board(view, window=WINDOW):
    """The widgets of a view's play area, by their ids."""
    area = view.board()
    return shown(*area.figures, play_area(area), window=window)


def summary(view):
    """The widgets of a view's result and its details. The number is under its id."""
    s = view.summary()
    number = text(s.number.id, s.number.words, value=s.number.value)
    return shown(s.verdict, number, s.picture, s.sentence, s.alert, *s.details)


def heard(view, events) -> list[str]:
    """The sounds that answer these events, the delayed ones too."""
    audio = view.round.services.audio
    audio.played.clear()
    view.on_events(events)
    audio.update(10_000)
    return list(audio.played)


def shown(*nodes, window=WINDOW):
    """The widgets of these nodes, by their ids."""
    return {widget.id: widget for widget in lay_out(Column(*nodes), window)[0]}


def texts(widgets, *ids: str) -> list[str | None]:
    return [widgets[id].text if id in widgets else None for id in ids]


def names(view) -> list[str]:
    return seat_names(view.round.services, view.round.model.seats)


def finished_runner(won=True, **fields):
    """Stands for a RoundRunner after a round of Match Color."""
    rules, setup = next(r for r in RULES if r.id == "match"), Setup("match", "classic", {})
    model = SimpleNamespace(result=lambda: SimpleNamespace(won=won), most_points=None, setup=setup)
    usual = {
        "award": None,
        "record": None,
        "best": None,
        "earlier_best": None,
        "is_new_best": False,
        "round": SimpleNamespace(moves=[]),
    }
    source = SimpleNamespace(mission=None, rules=rules)
    return SimpleNamespace(
        model=model,
        mode=rules.modes[0],
        source=source,
        play_context=PlayContext.FREE,
        **usual | fields,
    )


def result_of(runner, is_perfect=False):
    """The Result of such a round, which has played its finale."""
    made = Summary(
        verdict("Over"), Number("1", 1), Node(), sounds=END_SOUNDS, is_perfect=is_perfect
    )
    view = SimpleNamespace(summary=lambda: made)
    return Result(RoundContext(plain_services(), runner.model), runner, view, [], Chatter("test"))


def every_page(scene, viewport):
    """Lays the scene out, turning every list through its pages."""
    before = dict(scene.open_pages)
    widgets, used = lay_out(scene.view(), viewport)
    yield widgets, used
    for counter in [widget for widget in widgets if widget.id.endswith("-page")]:
        for page in range(int(counter.text.split("/")[1])):
            scene.open_pages[counter.id.removesuffix("-page")] = page
            yield lay_out(scene.view(), viewport)
    scene.open_pages.clear()
    scene.open_pages.update(before)
