"""Line-up on the screen."""

from dataclasses import dataclass
from functools import partial
from operator import attrgetter

from game.core.model import Events
from game.countries.country import Country
from game.engine.gfx import Confetti, Sparks
from game.engine.text import N_, sentences
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, altered
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.widget import Control, Entrance, Widget
from game.engine.widgets.panels import piece
from game.engine.widgets.text import caption, strong
from game.games.higher_lower import scene
from game.games.higher_lower.art import examples
from game.games.higher_lower.layout import Line
from game.games.higher_lower.measures import question_of, verdict_words, wording_of, written
from game.games.higher_lower.model import Ending, Event
from game.games.higher_lower.modes.line_up import LineUp
from game.games.higher_lower.modes.line_up_art import GapArt, LineCardArt, PlacingArt
from game.games.higher_lower.scene import HigherLowerSound
from game.round.mode_view import Intro, PlayArea, RoundContext, Summary
from game.round.result import BEST_SCRAPS, points, verdict
from game.ui.flags import flag
from game.ui.how_to import Step
from game.ui.meters import lives_row
from game.ui.page import Hint

_EXAMPLE = "IS", "FR", "BR"
_HINT = Hint(
    N_("Click a gap, or drag the card to it"),
    N_("Tap a gap, or drag the card to it"),
    N_("{move} to choose · {confirm} to place"),
    spoken=False,
)


@dataclass
class LineUpView:
    """The new card stands over the line, which has a gap to press on each side of every card."""

    round: RoundContext[LineUp]

    def intro(self) -> Intro:
        t, first = self.round.t, self.round.model.countries[0]
        scene.fetch_flags(self.round)
        example = tuple(sorted(examples(first.measure, _EXAMPLE), key=attrgetter("figure")))
        words = sentences([question_of(t, first), t("Put each one in its place")])
        return Intro([Step(PlacingArt(example), words, aspect=2.4)], best_id="high-score")

    def board(self) -> PlayArea:
        t, model = self.round.t, self.round.model
        cells: list[Widget | None] = []
        for n in range(len(model.line)):
            cells += [self._gap(n), self._placed(n)]
        line = Line([*cells, self._gap(len(model.line))], self._came_from(), len(model.placings))
        stage = Column(Sized(self._new_card(), Scaled(440, 640)), line, gap=Scaled(28, 8))
        low, high = map(t, wording_of(model.countries[0]).ends)
        foot = caption("axis", f"{low}  <  {high}", Scaled(24, 16))
        if self._is_triumph:
            foot = strong("full-line", t("A full line!"), Scaled(24, 16))
        lives = lives_row(t, model.lives, LineUp.LIVES, 40)
        return PlayArea(stage, _HINT, figures=[*scene.score_figures(self.round), lives], foot=foot)

    def on_events(self, events: Events) -> None:
        round, model = self.round, self.round.model
        if Event.ASKED in events:
            scene.fetch_flags(round)
        if Event.RIGHT in events:
            round.sound(HigherLowerSound.RIGHT, step=len(model.line) - 2)
            round.effect(Sparks(f"placed-{model.placings[-1].place}", GOLD, count=10, delay_ms=200))
        if Event.WRONG in events:
            round.sound(HigherLowerSound.WRONG)
        if {Event.RIGHT, Event.WRONG} & {*events} and self._is_triumph:
            round.sound(HigherLowerSound.PASSED_BEST, delay_ms=450)
            round.effect(Confetti("country-next", BEST_SCRAPS, delay_ms=450))

    def summary(self) -> Summary:
        t, model = self.round.t, self.round.model
        number = points(t, model.score(), model.total if model.result().won else None)
        finished = verdict(t("All lined up!")) if model.outcome is Ending.FINISHED else None
        return scene.streak_summary(self.round, number, finished)

    @property
    def _is_triumph(self) -> bool:
        return self.round.model.is_line_full and self.round.model.lives > 0

    def _new_card(self) -> Node:
        """The country to place. It can be dragged, and shows its figure once it has a place."""
        t, question = self.round.t, self.round.model.question
        country, name = question.next, t.country(question.next.name)
        figure, said = caption("question", "?", Scaled(30, 16), Tone.DARK), f"{name}?"
        if question.answer:
            shown, size = written(t, country), Scaled(30, 16)
            figure = caption("population-next", shown, size, Tone.DARK, value=country.figure)
            said = sentences([verdict_words(t, question.right), shown])
        title = caption("name-next", name, Scaled(28, 16), Tone.DARK, rows=2)
        content = Row(flag("flag-next", country, 84, 84), Column(title, figure, gap=-4).grow())
        control = Control(lambda: None, focusable=False, is_carried=True)
        id, code = "country-next", country.code or None
        widget = Widget(id, "tile", name, code, control=control, speech=said, urgent=True)
        card = piece(widget._replace(enabled=not question.answer), content, GOLD, pad=(20, 16))
        return altered(card, entrance=Entrance(len(self.round.model.questions), (0, -40)))

    def _came_from(self) -> dict[str, int]:
        """Where each card was before the last one came, in the gaps and cards of the new line."""
        model = self.round.model
        if not model.question.answer:
            return {}
        _, chosen, place = model.placings[-1]
        moved = {f"placed-{n}": 2 * n + 2 * (n < place) for n in range(len(model.line))}
        return moved | {f"placed-{place}": 2 * chosen + 1 + (chosen > place) - (chosen < place)}

    def _placed(self, n: int) -> Widget:
        t, model, country = self.round.t, self.round.model, self.round.model.line[n]
        is_new = model.question.answer and n == model.placings[-1].place
        is_right = model.placings[-1].right if is_new else None
        state = {True: "success", False: "error", None: None}[is_right]
        art = LineCardArt(country, written(t, country), is_right)
        name, code, detail = t.country(country.name), country.code, self._with_figure(country)
        return Widget(f"placed-{n}", "tile", name, code or None, state, art=art, detail=detail)

    def _with_figure(self, country: Country) -> str:
        return f"{self.round.t.country(country.name)} {written(self.round.t, country)}"

    def _gap(self, n: int) -> Widget | None:
        t, model, names = self.round.t, self.round.model, self._with_figure
        if model.is_line_full or model.over:
            return None
        if n == 0:
            words = t("Below {higher}", higher=names(model.line[0]))
        elif n == len(model.line):
            words = t("Above {lower}", lower=names(model.line[-1]))
        else:
            lower, higher = map(names, model.line[n - 1 : n + 1])
            words = t("Between {lower} and {higher}", lower=lower, higher=higher)
        is_open = not model.question.answer
        place, is_middle = partial(self.round.play, f"gap {n}"), n == (len(model.line) + 1) // 2
        spoken = words * is_open
        control = Control(place, default=is_middle, silent=True, spoken=spoken, takes_drop=True)
        return Widget(f"gap-{n}", "button", words, enabled=is_open, art=GapArt(), control=control)
