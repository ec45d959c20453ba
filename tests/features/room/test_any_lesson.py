"""Whatever a child or a laptop does, nobody loses a seat or a point. No socket and no pixel."""

import sqlite3
import tempfile
from contextlib import ExitStack, closing
from math import inf
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from game.features.room.messages import Hello, Join, Tap
from game.features.room.server import Arrival
from tests.support.harness import started
from tests.support.phones import NoServer, Wire, host_of
from tests.support.player import populations

# These leave the party and the quiz, for screens that have tests of their own.
ELSEWHERE = "change-button", "details-button", "settings-button", "controls-button"


class Pupil:
    """A person, their browser's storage, and the tab that they are looking at."""

    def __init__(self, name):
        self.name, self.secret, self.wire, self.seat = name, "", None, None
        self.first_answers = {}  # by a question's step: whether it was right

    @property
    def screen(self):
        last = self.wire.sent[-1] if self.wire and self.wire.sent else {}
        return last if last.get("type") == "screen" else {}


class Lesson:
    """The program, four pupils, the steps that they can take, and what has to hold after each."""

    def __init__(self):
        self.whole, self.running = ExitStack(), ExitStack()
        self.whole.enter_context(patch("game.features.room.server.Server", NoServer))
        self.folder = Path(self.whole.enter_context(tempfile.TemporaryDirectory()))
        self.pupils = [Pupil(name) for name in ("Ada", "Ben", "Cy", "Di")]
        self.launches, self.earned, self.cup_points, self.is_under_way = 0, {}, {}, False
        self.launch()

    def close(self):
        with self.whole:
            self.running.close()

    def launch(self):
        options = "--seed", "lesson", "--flags", "offline", "--size", "1920x1080"
        home = self.folder / str(self.launches)
        self.p = self.running.enter_context(started(home, *options, paints=False))
        self.host = host_of(self.p)

    @property
    def runner(self):
        scenes = reversed(self.p.app.scenes.open_scenes)
        return next((each.runner for each in scenes if hasattr(each, "company")), None)

    @property
    def cup(self):
        return next((s.cup for s in self.p.app.scenes.open_scenes if hasattr(s, "cup")), None)

    def pick(self, who):
        return self.pupils[who % len(self.pupils)]

    def send(self, pupil, message):
        if self.host.server and pupil.wire and not pupil.wire.is_closed:
            self.host.server.inbox.put(Arrival(pupil.wire, message))
        self.settle()

    def settle(self):
        self.p.wait(120)
        for pupil in self.pupils:
            for message in pupil.wire.sent if pupil.wire else ():
                pupil.secret = message.get("secret", pupil.secret)
                if message["type"] == "seated" and not pupil.seat and not pupil.wire.is_closed:
                    pupil.seat = self.host.room.phone_on(pupil.wire).id
            if self.launched_room_lacks(pupil):  # the host has removed them, or closed the room
                pupil.seat, pupil.secret, pupil.wire, pupil.first_answers = None, "", None, {}

    def launched_room_lacks(self, pupil):
        room = self.host.room
        return pupil.seat and (pupil.seat in room.removed or room.code != self.code)

    def open_tab(self, pupil):
        pupil.wire = Wire()
        self.send(pupil, Hello("en", pupil.secret, ""))

    def begin(self, game):
        self.start(game)
        for who in range(3):
            self.join(who)
        self.p.click("start-button")
        self.settle()

    def start(self, game):
        p = self.p
        p.click("menu-higher-lower").options("mode-quiz") if game == "quiz" else p.click(
            "party-button", game
        )
        p.click(*["phones-button"] * ("phones-button" in p.find("phones-button")))
        self.code = getattr(self, "code", self.host.room.code)
        self.settle()
        self.code = self.host.room.code

    def join(self, who):
        pupil = self.pick(who)
        self.open_tab(pupil)
        self.send(pupil, Join(self.host.room.code, pupil.name, "fox"))

    def everyone_answers(self, wishes):
        for who, is_right in enumerate(wishes):
            self.answer(who, is_right, twice=False)

    def answer(self, who, is_right, twice):
        pupil = self.pick(who)
        screen, taps = pupil.screen, ["circle", f"card-{who % 20}", "ready"]
        if sides := screen.get("answers"):
            taps = [each["id"] for each in sorted(sides, key=lambda a: populations()[a["text"]])]
            taps = (taps[::-1] if is_right else taps)[: 1 + twice]
            if sides[0]["enabled"] and not pupil.wire.is_closed and self.host.server:
                pupil.first_answers.setdefault(screen["step"], is_right)
        for tap in taps:
            self.send(pupil, Tap(tap, screen.get("step", ""), 0))

    def mishap(self, who, how):
        pupil = self.pick(who)
        if how != "second tab" and pupil.wire:
            pupil.wire.heard_at = -inf if how == "drop out" else inf
            self.send(pupil, None)
            pupil.wire = None
        if how == "lost storage":
            pupil.secret = ""
            self.join(who)
            self.p.click(*["admit-button"] * ("admit-button" in self.p)).wait(300)
            self.settle()
        elif how != "drop out":
            self.open_tab(pupil)

    def keep_order(self, who, what):
        if not self.host.room.phones:
            return
        phone = self.host.room.phones[who % len(self.host.room.phones)]
        if what == "remove":
            self.host.remove(phone)
        elif what == "rename":
            self.host.rename(phone, f"Pupil {phone.id % 1000}")
        else:
            self.host.room.toggle_lock()
        self.settle()

    def press_any_button(self, which):
        ids = [id for id, w in self.p.widgets.items() if w["enabled"] and id not in ELSEWHERE]
        if self.p.scene == "menu":
            ids = [id for id in ids if id in ("continue-button", "room-button", "admit-button")]
        if ids:
            self.press(ids[which % len(ids)])
            self.p.wait(200)
        self.settle()

    def go_on(self, ms):
        onward = "next-button", "resume-button", "continue-button", "done-button", "start-button"
        self.p.wait(ms)
        for id in [id for id in onward if id in self.p][:1]:
            self.press(id)
        self.settle()

    def restart(self, is_killed):
        save = self.folder / str(self.launches) / "save.sqlite3"
        if not is_killed:
            self.running.close()
        self.launches += 1
        (home := self.folder / str(self.launches)).mkdir()
        with (
            closing(sqlite3.connect(save)) as old,
            closing(sqlite3.connect(home / save.name)) as new,
        ):
            old.backup(new)
        was_under_way, cup = self.is_under_way, self.cup
        self.running.close()
        self.launch()
        if was_under_way:
            assert "continue-button" in self.p
        self.p.click(*["continue-button"] * ("continue-button" in self.p))
        for pupil in self.pupils:
            self.open_tab(pupil)
        if cup and cup.can_go_on and self.cup:
            assert self.cup.table == cup.table

    def one_person_has_one_seat(self):
        seats = sorted(pupil.seat for pupil in self.pupils if pupil.seat)
        assert [phone.id for phone in self.host.room.phones] == seats
        for pupil in self.pupils:
            phone = self.host.room.phone_on(pupil.wire) if pupil.wire else None
            assert phone is None or phone.id == pupil.seat
            if pupil.secret and pupil.wire and self.host.server:
                assert phone

    def points_are_true_and_stay(self):
        runner = self.runner
        is_playing = bool(runner and runner.begun and not runner.record and runner.model.seats)
        mine = {pupil.seat for pupil in self.pupils}
        self.is_under_way = is_playing and sum(s.phone in mine for s in runner.model.seats) > 1
        if not is_playing:
            return
        model, token = runner.model, runner.begun.token
        for pupil in filter(lambda each: each.seat, self.pupils):
            own = [n for n, seat in enumerate(model.seats) if seat.phone == pupil.seat]
            assert len(own) <= 1
            points = sum(model.scores[n] for n in own)
            if runner.mode.id == "live-quiz" and own:
                revealed = range(1, 1 + len(model.marks_of(own[0])))
                assert points == sum(pupil.first_answers.get(f"{token} {n}", 0) for n in revealed)
            if model.setup.game != "reflex":  # where a false start costs a point
                assert points >= self.earned.get((token, pupil.seat), 0)
            self.earned[token, pupil.seat] = points
            if own and pupil.screen:
                assert pupil.screen["points"] == points

    def cup_points_stay_and_are_the_same_on_the_phones(self):
        if not (self.cup and self.cup.is_under_way and not self.cup.is_lone_duel):
            return
        for pupil in filter(lambda each: each.seat, self.pupils):
            points = self.cup.table.get(str(pupil.seat), 0)
            assert points >= self.cup_points.get(pupil.seat, 0)
            self.cup_points[pupil.seat] = points
            if pupil.screen and self.p.scene == "party":
                assert pupil.screen["points"] == points

    def press(self, id):
        if id in ("start-button", "rematch-button", "confirm-button"):  # which begin another cup
            self.cup_points = {}
        self.p.click(id)


@pytest.mark.parametrize("seed", range(6))
def test_nobody_loses_a_seat_or_a_point(seed):
    rng, lesson = Random(seed), Lesson()
    pick, games = rng.choice, ["quiz", "party-cup"]
    mishaps = "reload", "second tab", "lost storage", "drop out"
    steps = {
        lambda n: lesson.go_on(pick([400, 1600, 6000, 16_000])): 9,
        lambda n: lesson.everyone_answers([rng.random() < 0.6 for _ in range(4)]): 4,
        lambda n: lesson.answer(n, rng.random() < 0.6, twice=True): 3,
        lambda n: lesson.join(n): 3,
        lambda n: lesson.mishap(n, pick(mishaps)): 4,
        lambda n: lesson.keep_order(n, pick(["remove", "rename", "rename", "lock"])): 2,
        lambda n: lesson.press_any_button(n): 3,
        lambda n: lesson.restart(is_killed=n % 3): 2,
    }
    with closing(lesson):
        lesson.begin(games[seed % 2])
        for step in rng.choices(list(steps), list(steps.values()), k=110):
            if lesson.p.scene == "menu" and "continue-button" not in lesson.p:
                lesson.start(pick(games))
            step(rng.randrange(100))
            lesson.one_person_has_one_seat()
            lesson.points_are_true_and_stay()
            lesson.cup_points_stay_and_are_the_same_on_the_phones()
