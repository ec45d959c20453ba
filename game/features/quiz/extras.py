"""What Higher or Lower's screens add for a quiz that one pupil plays at a time."""

from functools import partial
from typing import Any

from game.arcade import Arcade, ResultExtras, RoundExtras
from game.core.challenge import Challenge
from game.core.model import Score
from game.core.players import Player
from game.core.round import PlayContext, Record
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.gfx import icons
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node
from game.engine.ui.scene import Open, Push, Replace
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.features.challenge.extras import code_row
from game.features.challenge.model import code_of
from game.features.challenge.scene import open_challenge
from game.features.daily.extras import first_attempt_note, practice_note
from game.features.players.naming import ask_for_new_player
from game.features.quiz.live import invite_class
from game.features.quiz.live_model import waiting_quiz, yet_to_play
from game.features.room.invitation import phones_button
from game.features.tables.entry import TablesFeature
from game.ui.choice import Choice, ChoiceScene
from game.ui.wording import player_name, practice


def quiz_extras(arcade: Arcade, runner: RoundRunner[Any]) -> RoundExtras:
    """Whether the attempt counts, the quiz's code and the way to the next pupil."""
    services, t, play_context = arcade.services, arcade.services.t, runner.play_context
    repeat = practice_note(t) if play_context.is_practice else None
    rule = first_attempt_note(t) if play_context.is_only_attempt else repeat
    go_on = _continue_button(arcade) if play_context is PlayContext.FREE else None

    invite = partial(invite_class, arcade, runner.source)
    phones = phones_button(t, invite) if isinstance(runner.source, FreePlay) else None

    def result(record: Record) -> ResultExtras:
        code = code_row(services, t("The code of this quiz"), code_of(runner, services.rules))
        hand_on = button("next-pupil-button", t("Next pupil"), partial(_next_pupil, arcade, runner))
        return ResultExtras([repeat, code], button=hand_on)

    return RoundExtras(practice(t, play_context), rule or Flow(phones, go_on), result)


def _continue_button(arcade: Arcade) -> Node | None:
    """For a quiz that the player has left half played."""
    if (setup := waiting_quiz(arcade.services.store)) is None:
        return None

    def go_on() -> Replace:
        table = arcade.feature(TablesFeature).tables.choice_of(setup) if setup.list_id else None
        return Replace(open_challenge(arcade, Challenge(setup, Score(0), table)))

    return button("continue-button", arcade.services.t("Continue"), go_on, Tone.HIGHLIGHT)


def _next_pupil(arcade: Arcade, runner: RoundRunner[Any]) -> Push:
    """Hand the same quiz to a saved player who has not had it, or to a new one."""
    services, t, setup = arcade.services, arcade.services.t, runner.model.setup

    def open_quiz() -> Open:
        return Open(open_challenge(arcade, Challenge(setup, Score(0), runner.source.table())))

    def hand_over(player: Player) -> Open:
        services.switch_player(player)
        return open_quiz()

    ask_for_name = partial(ask_for_new_player, services, t("Next pupil"), open_quiz)
    choices = [
        Choice(f"pupil-{n}", player_name(t, each), partial(hand_over, each))
        for n, each in enumerate(yet_to_play(services.store, setup))
    ]
    new = Choice("add-player-button", t("New player"), ask_for_name, icon=icons.PLUS)
    title = t("Next pupil")
    return Push(ChoiceScene(services, title, [*choices, new])) if choices else ask_for_name()
