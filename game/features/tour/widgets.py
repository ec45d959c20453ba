"""Stops and prizes as widgets, for the map, the journey's page and a stop's result."""

from collections.abc import Callable

from game.core.players import AVATARS
from game.engine.text import dotted, sentences
from game.engine.ui.layout import Node, Row, Scaled
from game.engine.ui.pictures import Picture, Square
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Action, Control, Point, Widget
from game.engine.widgets.panels import pill
from game.engine.widgets.text import caption
from game.features.tour.art import PrizeArt, StopArt
from game.features.tour.model import Journey, StopState
from game.features.tour.stops import Prize, Stop
from game.services import Services
from game.ui.stars import OneStarArt, describe_stars


def place_of(t: Translator, stop: Stop) -> str:
    return t("Stop {n}: {country}", n=stop.number, country=t.country(stop.country.name))


def stop_widget(
    t: Translator,
    journey: Journey,
    stop: Stop,
    action: Action,
    steer: Callable[[Point], bool] | None = None,
) -> Widget:
    state, stars = journey.state(stop), int(journey.rating(stop) or 0)
    is_open = state is not StopState.LOCKED
    status = describe_stars(t, stars) if is_open else t("Not open yet")
    id, title, art = f"stop-{stop.number}", t(stop.title), StopArt(stop.picture, bool(stop.rival))
    control = Control(action, steer=steer, spoken=sentences([place_of(t, stop), title, status]))
    widget = Widget(id, "tile", title, stars, state.value, art=art, control=control)
    return widget._replace(enabled=is_open, has_tooltip=True)


def describe_prize(t: Translator, prize: Prize) -> str:
    if prize.is_avatar:
        return t("Play as: {name}", name=t(prize.name))
    return t("Card back: {name}", name=t(prize.name))


def prize_button(services: Services, prize: Prize, size: float, *, is_won: bool = True) -> Node:
    """Pressing it puts the prize to use. A second press takes a card back off again."""
    t, settings = services.t, services.settings
    is_in_use = prize.picture in (services.player.avatar, settings.card_back)

    def use() -> None:
        if prize.is_avatar:
            services.store.players.keep(services.player._replace(chosen_avatar=prize.picture))
        else:
            services.set(card_back="" if is_in_use else prize.picture)

    words = describe_prize(t, prize)
    if not is_won:
        rival = prize.rival and t("Beat: {name}", name=t(AVATARS[prize.rival]))
        need = rival or describe_stars(t, prize.stars)
        words = dotted(t(prize.name), need)
    id, state, art = f"prize-{prize.picture}", "selected" if is_in_use else None, PrizeArt(prize)
    widget = Widget(id, "button", words, state=state, art=art, control=Control(use))
    return Square(widget._replace(enabled=is_won, has_tooltip=True), size)


def star_total(t: Translator, journey: Journey) -> Node:
    stars, star = journey.stars(), Widget("tour-stars-star", "icon", art=OneStarArt())
    said = t("{n} of {all} stars", n=stars, all=journey.all_stars)
    shown = f"{stars} / {journey.all_stars}"
    words = caption("tour-stars", shown, Scaled(24, 16), Tone.HIGHLIGHT, value=stars, detail=said)
    return pill("tour-stars-pill", Row(Picture(star, 1, 30, 30), words, gap=8))
