"""Quizzes with no screen: finding them in the save, marking them, and their rows for export."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from game.core.challenge import group_code
from game.core.model import Setup
from game.core.players import Player, in_turn_after
from game.core.round import Record
from game.core.rules import Rules
from game.countries.country import Country
from game.engine.ui.translation import Translator
from game.features.tables.model import Tables
from game.games.higher_lower.model import Question
from game.games.higher_lower.modes.live import LiveQuiz
from game.games.higher_lower.modes.quiz import QUIZ, QuizDetails
from game.games.higher_lower.rules import RULES
from game.storage.export import ExportFile
from game.storage.history import table_lines
from game.storage.queries import first_quiz_rounds, last_quiz_rounds, live_quizzes
from game.storage.store import Store

# The screen lists only this many of the latest quizzes. Export has them all.
QUIZZES_SHOWN = 40
_COLUMNS = (
    *("quiz", "played_at", "player", "occasion", "list", "measure", "question"),
    *("known", "known_figure", "asked", "asked_figure", "answer", "right"),
    *("right_answer", "code"),
)


class QuizAnswers(NamedTuple):
    """One player's first attempt at a quiz."""

    player: Player
    round_id: int
    marks: Sequence[int | None]  # 1 or 0 for each question so far, or None where none was given
    asked: int  # the questions that they were there for

    @property
    def points(self) -> int:
        return sum(filter(None, self.marks))


class _QuestionResult(NamedTuple):
    """How a class did on one question."""

    known: Country
    asked: Country
    missed: int
    answered: int


class QuizResults:
    """Every player's first attempt at one quiz. The best comes first, and of equals the earlier."""

    def __init__(self, store: Store, quiz: Record) -> None:
        """`quiz` is any round of it. If that cannot be read whole, there are no results."""
        self.answers: list[QuizAnswers] = []
        self.questions: list[_QuestionResult] = []
        self.setup = quiz.setup
        if (whole := store.record(quiz.id)) is None:
            return
        store.players.reload()  # a pupil may have been added in another copy of the game
        model, players = RULES.mode_of(whole.setup).new_model(whole.setup), store.players.by_id
        self.setup = model.setup
        self.answers = (
            _pupils_of(whole)
            if whole.setup.seats
            else [
                QuizAnswers(
                    players[record.player],
                    record.id,
                    QuizDetails.of(record.result.details).marks,
                    len(model.countries) - 1,
                )
                for record in first_rounds(store, quiz.setup)
                if record.player in players
            ]
        )

        self.answers.sort(key=lambda answers: -answers.points)
        for n, (known, asked) in enumerate(pairwise(model.countries)):
            marks = [each.marks[n] for each in self.answers if n < len(each.marks)]
            self.questions.append(
                _QuestionResult(known, asked, marks.count(0), len(marks) - marks.count(None))
            )

    def is_unfinished(self, answers: QuizAnswers) -> bool:
        return len(answers.marks) < answers.asked


def _pupils_of(live: Record) -> list[QuizAnswers]:
    """The seats of a live quiz, as players who are not saved."""
    model = RULES.replayed(live)
    return [
        QuizAnswers(
            Player(0, seat.name, seat.symbol, seat.avatar),
            live.id,
            [int(m) if m.isdigit() else None for m in model.marks_of(n)],
            sum(model.was_there(n)),
        )
        for n, seat in enumerate(model.seats)
    ]


def yet_to_play(store: Store, setup: Setup) -> list[Player]:
    others = in_turn_after(store.players.all, store.player)
    return [player for player in others if not store.deals_of(player.id).has_met(setup)]


def first_rounds(store: Store, setup: Setup) -> list[Record]:
    """Each player's round of a quiz that counted, oldest first."""
    by_player: dict[int, Record] = {}
    for record in first_quiz_rounds(store, setup.seed):
        if QUIZ.deal_key(record.setup) == QUIZ.deal_key(setup):
            by_player.setdefault(record.player, record)
    return list(by_player.values())


def latest_quizzes(store: Store) -> list[Record]:
    """A round of each quiz that anyone has played, with the one that was played last first."""
    rounds = last_quiz_rounds(store, QUIZZES_SHOWN)
    quizzes = list({QUIZ.deal_key(record.setup): record for record in rounds}.values())
    live = live_quizzes(store, QUIZZES_SHOWN)
    latest = {QUIZ.deal_key(record.setup): record.id for record in reversed(rounds)}
    return sorted(
        [*quizzes, *live],
        key=lambda each: -(each.id if each in live else latest[QUIZ.deal_key(each.setup)]),
    )


def answer_rows(
    t: Translator,
    records: Iterable[Record],
    players: Mapping[int, Player],
    code: Callable[[Setup], str],
) -> Iterator[Sequence[Any]]:
    """The headings, and then a row for each answer that was given."""
    yield _COLUMNS
    for record in records:
        setup, its_code = record.setup, code(record.setup)
        for name, number, question in _answers_in(record, players):
            known, asked, answer = question
            yield (
                *(setup.seed, record.played_at, name, record.play_context.value),
                *(setup.list_name, known.measure, number),
                *(t.country(known.name), known.figure, t.country(asked.name), asked.figure),
                *(answer, int(question.right), question.right_answer, its_code),
            )


def _answers_in(
    record: Record, players: Mapping[int, Player]
) -> list[tuple[str | None, int, Question]]:
    """Each answer of a round, with the name of whoever gave it and the number of its question."""
    model, player = RULES.replayed(record), players.get(record.player)
    questions = list(enumerate(model.questions, 1))
    if not isinstance(model, LiveQuiz):
        return [(player.name if player else None, n, each) for n, each in questions if each.answer]
    return [
        (pupil.name, n, question._replace(answer=model.given[n - 1][seat]))
        for seat, pupil in enumerate(model.seats)
        for n, question in questions
        if seat in model.given[n - 1]
    ]


def answers_file(
    t: Translator, store: Store, records: Iterable[Record], code: Callable[[Setup], str]
) -> ExportFile:
    rows = answer_rows(t, records, dict(store.players.by_id), code)
    return ExportFile("quiz-answers", table_lines(rows, t.cldr["decimal"]))


def quiz_code(games: Sequence[Rules[Any]], tables: Tables, setup: Setup) -> str:
    """The code of a stored quiz. Empty if it was dealt from a table that is no longer here."""
    table = tables.choice_of(setup) if setup.list_id else None
    if setup.list_id and table is None:
        return ""
    return group_code(setup, table, games)


def waiting_quiz(store: Store) -> Setup | None:
    """The latest quiz that the player has left half played."""
    rounds = (
        each
        for each in store.journal.left_behind()
        if each.player == store.player and not each.mission
    )
    return next((each.setup for each in reversed(list(rounds)) if each.setup.mode == QUIZ.id), None)
