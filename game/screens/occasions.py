"""Why a round is being played: freely, as the day's challenge, or against a friend."""

from datetime import date

from game.core.challenge import Challenge, as_carried
from game.core.daily import daily_setup
from game.core.model import Record, Setup
from game.screens.game import Game, relaxed
from game.screens.services import Services
from game.ui.layout import Node
from game.ui.parts import button, note, text


class Occasion:
    """Rounds that all have one deal."""

    kind = ""
    day = ""

    def __init__(self, services: Services, game: Game, setup: Setup) -> None:
        self.services, self.game, self.fixed = services, game, setup

    def setup(self) -> Setup:
        """The next round, apart from its pace, which is always the player's own."""
        return self.fixed

    def label(self) -> str:
        return ""

    def dealt(self) -> None:
        """A round has been put on the table."""

    def begun(self) -> None:
        """The player has seen something of the deal."""

    def preface(self) -> Node | None:
        return None

    def postscript(self, record: Record) -> list[Node | None]:
        return []


class Free(Occasion):
    """A new deal each time, in the mode and with the options that the player chooses."""

    kind = "free"

    def __init__(self, services: Services, game: Game, mode: str = "") -> None:
        super().__init__(services, game, Setup(game.id, mode or game.rules.modes[0].id, {}))
        self.mode = game.rules.mode(self.fixed.mode)
        self.wanted = {
            choice.id: services.settings.choices.get(f"{game.id}/{choice.id}", "")
            for mode in game.rules.modes
            for choice in mode.choices
        }

    def choose(self, choice: str, value: str, remember: bool) -> None:
        self.wanted[choice] = value
        if remember:
            choices = self.services.settings.choices | {f"{self.game.id}/{choice}": value}
            self.services.change(choices=choices)

    def with_options(self, options: dict[str, str]) -> Setup:
        setup = Setup(self.game.id, self.mode.id, self.mode.options(self.wanted | options))
        own = self.services.countries
        return (
            setup._replace(list_id=own.id, list_name=own.name)
            if self.mode.takes_own_list
            else setup
        )

    def offers(self, options: dict[str, str]) -> bool:
        return self.game.playable(self.with_options(options), self.services.countries.countries)

    def setup(self) -> Setup:
        """Where a player's own list is too short for the chosen option, another that works."""
        others = (
            {c.id: value} for c in self.mode.choices for value in reversed(c.groups[0].values)
        )
        options = {} if self.offers({}) else next(filter(self.offers, others))
        return self.with_options(options)._replace(seed=self.services.next_seed(self.game.id))

    def dealt(self) -> None:
        self.services.rounds_opened[self.game.id] += 1


class Daily(Occasion):
    def __init__(self, services: Services, game: Game, day: date) -> None:
        super().__init__(services, game, daily_setup(game.rules, day))
        self.date, self.day = day, day.isoformat()
        self.dealt()

    def dealt(self) -> None:
        again = self.services.store.attempted(self.date, self.game.id)
        self.kind = "daily-practice" if again else "daily"

    def begun(self) -> None:
        self.dealt()  # another copy of the game may have had the attempt since
        self.services.store.attempt(self.date, self.game.id)

    def label(self) -> str:
        t = self.services.t
        practice = f" · {t('Practice')}" if self.kind != "daily" else ""
        return t("Daily, {date}", date=t.date(self.date)) + practice

    def preface(self) -> Node:
        t = self.services.t
        if self.kind == "daily":
            return note(
                "occasion", t("Everyone gets the same round. Only your first attempt counts.")
            )
        return note("occasion", t("You have had your attempt, so this round is practice."))

    def postscript(self, record: Record) -> list[Node | None]:
        return [
            None if self.kind == "daily" else self.preface(),
            share_button(self.services, self.date),
        ]


def share_button(services: Services, day: date) -> Node:
    return button(
        "share-button", services.t("Copy result"), lambda: services.copy(share_text(services, day))
    )


def share_text(services: Services, day: date) -> str:
    """Scores only, which give no answer away."""
    t = services.t
    results = (f"{t(game.title)}: {daily_status(services, game, day)}" for game in services.games)
    return "\n".join([f"Wits Arcade {day.isoformat()}", *results])


def daily_status(services: Services, game: Game, day: date) -> str:
    t = services.t
    if record := services.store.daily(day, game.id):
        parts = (
            game.describe(t, record.setup.mode, record.result.mark),
            relaxed(t, record.setup.pace),
        )
        return " · ".join(filter(None, parts))
    return t("Left unfinished") if services.store.attempted(day, game.id) else t("Not played")


class Friendly(Occasion):
    kind = "challenge"

    def __init__(self, services: Services, challenge: Challenge) -> None:
        super().__init__(services, services.game(challenge.setup.game), challenge.setup)
        self.mark = challenge.mark

    def theirs(self) -> str:
        t = self.services.t
        parts = self.game.describe(t, self.fixed.mode, self.mark), relaxed(t, self.fixed.pace)
        return t("To beat: {result}", result=" · ".join(filter(None, parts)))

    def label(self) -> str:
        return self.theirs()

    def preface(self) -> Node:
        return note("occasion", self.services.t("This is the very round that your friend played."))

    def postscript(self, record: Record) -> list[Node | None]:
        t, rank = self.services.t, self.game.rules.mode(self.fixed.mode).rank
        lead = rank(as_carried(record.result.mark)) - rank(self.mark)
        state = "won" if lead > 0 else "lost" if lead < 0 else "draw"
        words = {
            "won": t("You beat your friend!"),
            "lost": t("Your friend wins"),
            "draw": t("A draw"),
        }
        return [
            text("challenge-result", words[state], 26, bold=True, tone="highlight", state=state)
        ]
