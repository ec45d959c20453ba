"""A quiz's table under Records, and its answers as a spreadsheet."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from game.core.challenge import Challenge
from game.core.model import Score
from game.core.players import Player
from game.core.round import Record, Round
from game.core.sources import FriendChallenge
from game.games.higher_lower.model import Streak
from game.games.higher_lower.rules import RULES
from game.scenes.game import Game
from game.scenes.page import Page, dotted, heading
from game.scenes.records import day_of
from game.scenes.wording import describe_setup, player_name, short_name
from game.services import Services
from game.storage.export import ExportFile
from game.storage.history import table_lines
from game.ui.layout import Column, Flow, Node, Row, SameSize, Sized, TopColumn
from game.ui.scene import Push
from game.ui.theme import Tone
from game.ui.translation import Translator
from game.ui.viewport import Viewport
from game.widgets.buttons import button, chip, stepper
from game.widgets.medals import bar
from game.widgets.paging import LongList
from game.widgets.panels import panel
from game.widgets.symbols import symbol_picture
from game.widgets.text import in_room_for, note, text

# Export has the older ones too.
QUIZZES_SHOWN = 40
COLUMNS = (
    *("quiz", "played_at", "player", "occasion", "list", "measure", "question"),
    *("known", "known_figure", "asked", "asked_figure", "answer", "right"),
)


class Paper(NamedTuple):
    """One player's first attempt at a quiz."""

    player: Player
    id: int  # of the round
    marks: list[int]  # 1 or 0 for each question that was answered


def played_again(record: Record) -> Streak:
    round = Round(RULES.mode_of(record.setup).new_model(record.setup))
    round.replay(record.moves, record.duration)
    return round.model


def answer_rows(
    t: Translator, records: Iterable[Record], players: Mapping[int, Player]
) -> Iterator[Sequence[Any]]:
    for record in records:
        setup, player = record.setup, players.get(record.player)
        for number, (known, asked, answer) in enumerate(
            questions := played_again(record).questions, 1
        ):
            if answer:
                yield (
                    *(setup.seed, record.played_at, player and player.name, record.occasion.value),
                    *(setup.list_name, known.measure, number),
                    *(t.country(known.name), known.figure, t.country(asked.name), asked.figure),
                    *(answer, int(questions[number - 1].right)),
                )


def answers_file(services: Services, records: Iterable[Record]) -> ExportFile:
    rows = answer_rows(services.t, records, dict(services.store.players.by_id))
    return ExportFile(
        "quiz-answers", table_lines(chain([COLUMNS], rows), services.t.cldr["decimal"])
    )


def quiz_exports(services: Services) -> list[ExportFile]:
    store = services.store
    return [answers_file(services, store.quiz_snapshot())] if store.has_quizzes() else []


def open_quizzes(services: Services, game: Game[Streak]) -> Push | None:
    deal_key = services.store.reader.deal_key
    rounds = services.store.latest_quizzes(QUIZZES_SHOWN)
    quizzes = list({deal_key(record.setup): record for record in rounds}.values())
    return Push(QuizScene(services, game, quizzes)) if quizzes else None


def quizzes_button(services: Services, game: Game[Streak]) -> Node | None:
    if not services.store.has_quizzes():
        return None
    return button("quiz-button", services.t("Quiz results"), partial(open_quizzes, services, game))


class QuizScene(Page):
    """Who scored what in a quiz, and how many missed each question. The latest comes first."""

    name = "quiz"

    def __init__(self, services: Services, game: Game[Streak], quizzes: list[Record]) -> None:
        super().__init__(services)
        self.game, self.quizzes, self.index = game, quizzes, 0
        self.shows_questions = False  # where there is no room for both lists

    def on_enter(self) -> None:
        self.step(0)

    def step(self, by: int) -> None:
        store, self.open_pages = self.services.store, {}
        self.index = (self.index + by) % len(self.quizzes)
        quiz, players = self.quizzes[self.index], store.players.by_id
        self.papers = []
        if whole := store.record(quiz.id):
            self.model = RULES.mode_of(whole.setup).new_model(whole.setup)
            self.papers = [
                Paper(players[record.player], record.id, record.result.details["marks"])
                for record in store.deals.first_quiz_rounds(quiz.setup)
                if record.player in players
            ]
        self.papers.sort(key=lambda paper: -sum(paper.marks))

    def show_questions(self, shows_questions: bool) -> None:
        self.shows_questions = shows_questions

    def play(self) -> Push:
        services, challenge = self.services, Challenge(self.model.setup, Score(0))
        source = FriendChallenge(RULES, challenge, services.store.deals, services.today)
        return Push(self.game.open(services, source))

    def export(self) -> None:
        rounds = [self.services.store.record(paper.id) for paper in self.papers]
        self.services.export(lambda: [answers_file(self.services, filter(None, rounds))])

    def paper_row(self, index: int) -> Node:
        t, id, (player, _, marks) = self.t, f"pupil-{index}", self.papers[index]
        points, total = sum(marks), self.model.total
        score = t("{right} of {all} right", right=points, all=total)
        cells = Row(
            symbol_picture(f"{id}-symbol", player.symbol, 28),
            text(
                f"{id}-name",
                short_name(t, player),
                18,
                bold=True,
                align=0,
                rows=1,
                value=player.name,
                speech=player_name(t, player),
            ).grow(),
            text(f"{id}-unfinished", t("Left unfinished"), 14, rows=2, tone=Tone.QUIET).grow()
            if len(marks) < total
            else None,
            text(
                f"{id}-result",
                f"{points} / {total}",
                18,
                bold=True,
                rows=1,
                tone=Tone.ACCENT,
                value=points,
                speech=score,
            ),
        )
        return panel(id, cells, pad=(16, 5))

    def question_row(self, index: int) -> Node:
        t, id = self.t, f"question-{index + 1}"
        known, asked = self.model.countries[index : index + 2]
        given = [paper.marks[index] for paper in self.papers if index < len(paper.marks)]
        missed = given.count(0)
        pair = f"{index + 1}. {t.country(known.name)[:30]} – {t.country(asked.name)[:30]}"
        words = t("Missed by {missed} of {all}", missed=missed, all=len(given))
        tone = Tone.ERROR if missed else Tone.QUIET
        count = text(f"{id}-missed", words, 14, align=1, rows=1, tone=tone, value=missed)
        cells = Row(
            text(f"{id}-pair", pair, 16, align=0, rows=2).grow(2.4),
            Column(count, bar(f"{id}-bar", missed / max(1, len(given)), Tone.ERROR), gap=0).grow(),
        )
        return panel(id, SameSize(cells, in_room_for(None, 2, 16)), pad=(16, 2))

    def lists(self, viewport: Viewport) -> Node:
        t, pages = self.t, self.open_pages
        if not self.papers:
            return note("no-rounds", t("No rounds yet. Play one, and it will be here."))
        papers = LongList("pupils", pages, t, count=len(self.papers), row=self.paper_row, gap=4)
        questions = LongList(
            "questions", pages, t, count=self.model.total, row=self.question_row, gap=3
        )
        if viewport.width / viewport.text_scale >= 900:
            return Row(papers.grow(), questions.grow(1.9), gap=20)
        tabs = (
            chip(
                "section-pupils",
                t("Players"),
                partial(self.show_questions, False),
                selected=not self.shows_questions,
            ),
            chip(
                "section-questions",
                t("Questions"),
                partial(self.show_questions, True),
                selected=self.shows_questions,
            ),
        )
        return TopColumn(Flow(*tabs), questions if self.shows_questions else papers)

    def view(self, viewport: Viewport) -> Node:
        t, quiz = self.t, self.quizzes[self.index]
        shown = dotted(day_of(t, quiz.played_at), f"{self.index + 1} / {len(self.quizzes)}")
        controls = (
            button(
                "play-button",
                t.in_context("start a round", "Play"),
                self.play,
                enabled=bool(self.papers),
            ),
            button("export-button", t("Export"), self.export),
            Sized(
                stepper("quiz", t("Quiz"), shown, quiz.setup.seed, self.step),
                280 * viewport.text_scale,
            ),
        )
        title = heading("title", t("Quiz results"), describe_setup(t, RULES, quiz.setup))
        return self.page(
            viewport,
            self.header(viewport, self.back_button(), title, *controls),
            self.lists(viewport),
        )
