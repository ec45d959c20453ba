"""Each game as a phone shows it, and the move that a tap means. No answer is sent early."""

import re
from functools import cache, singledispatch

from game.core.details import JsonObject
from game.core.duel import Seated, seat_move, with_lag
from game.countries.builtin import read_data
from game.countries.country import Country
from game.engine.files import bundled
from game.engine.ui.theme import STANDARD
from game.engine.ui.translation import Translator
from game.games.higher_lower.duel import model as questions
from game.games.higher_lower.live.model import LiveQuiz
from game.games.higher_lower.measures import question_of, written
from game.games.higher_lower.model import HIGHER, LOWER, Streak
from game.games.match.duel import model as pairs
from game.games.match.duel.peek_model import PeekDuel
from game.games.match.faces import ColourFace, Side, Sides
from game.games.match.peek.model import Phase
from game.games.match.peek.view import COLUMNS as PEEK_COLUMNS
from game.games.match.view import COLUMNS
from game.games.reflex.duel import model as reflex
from game.games.reflex.model import GREEN, NEUTRAL, RED, milliseconds

# A colour is announced this long before it comes, so that every phone shows it at the same moment.
NOTICE_MS = 700
ANSWERS = {"answer-known": LOWER, "answer-next": HIGHER}


@singledispatch
def screen_of(model: Seated, seat: int, t: Translator) -> JsonObject:
    """What a seat's phone shows. A new `step` means that an earlier tap must no longer count."""
    raise NotImplementedError


def move_of(model: Seated, seat: int, what: str, lag: int) -> str:
    """The move that a tap on an element means. The model judges whether it is allowed."""
    card = what.removeprefix("card-") if re.fullmatch("card-[0-9]{1,2}", what) else ""
    if isinstance(model, pairs.Duel):
        return card if model.player == seat else ""
    if isinstance(model, PeekDuel):
        return seat_move(card, seat)
    name = (ANSWERS | {"circle": "hit"}).get(what)
    return with_lag(seat_move(name, seat), lag) if name else ""


def verdict(t: Translator, is_right: bool | None) -> JsonObject:
    if is_right is None:
        return {"status": t("No answer"), "mood": "sorry"}
    return {
        "status": t("Correct") if is_right else t("Not this time"),
        "mood": "right" if is_right else "sorry",
    }


@screen_of.register
def circle(duel: reflex.Duel, seat: int, t: Translator) -> JsonObject:
    words = {NEUTRAL: t("Wait for green"), RED: t("Wait for green"), GREEN: t("Tap!")}
    screen: JsonObject = {
        "step": str(duel.turn),
        "circle": duel.colour.value,
        "status": words[duel.colour],
    }
    if seat in duel.out:
        return screen | {"status": t("Too soon"), "mood": "sorry"}
    if seat in duel.times:
        return screen | {
            "status": milliseconds(t, duel.times[seat]),
            "mood": "right" if seat in duel.scorers else "wait",
        }
    if duel.is_resting:
        return screen | {"status": t("Get ready")}
    if duel.colour is NEUTRAL and duel.switch_at and duel.switch_at - duel.now <= NOTICE_MS:
        coming = {"circle": duel.coming.value, "status": words[duel.coming]}
        return screen | {"coming": coming, "due_in": duel.switch_at - duel.now}
    return screen


def question_screen(model: Streak, chosen: str, t: Translator) -> JsonObject:
    known, following, truth = question = model.question

    def side(id: str, country: Country, figure: str) -> JsonObject:
        state = "chosen" if ANSWERS[id] == chosen else ""
        if truth and question.is_right(ANSWERS[id]):
            state = "right"
        return {
            "id": id,
            "text": t.country(country.name),
            "figure": figure,
            "picture": flag_of(country.code),
            "state": state,
            "enabled": not (chosen or truth),
        }

    answers = [
        side("answer-known", known, written(t, known, following if truth else None)),
        side("answer-next", following, written(t, following, known) if truth else "?"),
    ]
    screen = {"step": str(len(model.questions)), "answers": answers}
    if truth:
        return screen | verdict(t, question.is_right(chosen) if chosen else None)
    return screen | {"status": t("Answered") if chosen else question_of(t, known)}


@screen_of.register
def question_duel(duel: questions.Duel, seat: int, t: Translator) -> JsonObject:
    return question_screen(duel, duel.answers[seat].choice if seat in duel.answers else "", t)


@screen_of.register
def live_quiz(quiz: LiveQuiz, seat: int, t: Translator) -> JsonObject:
    return question_screen(quiz, quiz.answers.get(seat, ""), t)


@screen_of.register
def turns(duel: pairs.Duel, seat: int, t: Translator) -> JsonObject:
    sides, is_theirs = Sides(t, duel.setup), duel.player == seat

    def card(n: int) -> JsonObject:
        state, (key, is_second) = duel.state(n), duel.cards[n]
        side = (
            None
            if state == "down"
            else sides.of(key, is_second=is_second, is_matched=state == "matched")
        )
        return card_of(t, n, side, state, is_theirs and not (side or duel.waiting))

    return {
        "step": str(len(duel.tries)),
        "cards": [*map(card, range(len(duel.cards)))],
        "columns": COLUMNS[duel.pairs],
        "status": t("Your turn!") if is_theirs else t("Watch the cards"),
    }


@screen_of.register
def peek(duel: PeekDuel, seat: int, t: Translator) -> JsonObject:
    sides, picked = Sides(t, duel.setup), duel.picks.get(seat)

    def card(n: int) -> JsonObject:
        state = duel.state(n)
        side = (
            None
            if state == "down"
            else sides.of(duel.cards[n], is_second=False, is_matched=n in duel.asked)
        )
        return card_of(
            t,
            n,
            side,
            "chosen" if n == picked and not side else state,
            not side and seat in duel.yet_to_pick,
        )

    screen: JsonObject = {
        "step": str(len(duel.all_marks)),
        "cards": [*map(card, range(len(duel.cards)))],
        "columns": PEEK_COLUMNS[len(duel.cards)],
    }
    if duel.phase is Phase.TELLING:
        return screen | verdict(t, None if picked is None else picked == duel.picked)
    if duel.wanted is None:
        return screen | {"status": t("Take a good look")}
    wanted = sides.of(duel.cards[duel.wanted], is_second=True, is_matched=False)
    status = t("Where was it? {name}", name=wanted.words) if picked is None else t("Answered")
    return screen | {
        "status": status,
        "wanted": card_of(t, 0, wanted, "up", False) | {"id": "wanted"},
    }


def card_of(t: Translator, n: int, side: Side | None, state: str, is_enabled: bool) -> JsonObject:
    """A card that is face down has no side."""
    card: JsonObject = {"id": f"card-{n}", "state": state, "enabled": is_enabled}
    if side is None:
        return card | {"text": "?", "label": t("Card {n}, face down", n=n + 1)}
    card["label"], face = t("Card {n}, {name}", n=n + 1, name=side.words), side.face
    if isinstance(face, ColourFace):
        return card | {
            "text": side.words,
            "colour": face.colour,
            "ink": STANDARD.ink_on(face.colour),
        }
    picture = f"/emoji/animal-{face.animal}.webp" if face.animal else flag_of(face.flag)
    return card | {
        "text": face.name,
        "picture": picture,
        "outline": read_data("outlines").get(face.outline),
    }


@cache
def flag_of(code: str) -> str:
    return f"/flags/{code}.png" if (bundled("assets") / "flags" / f"{code}.png").is_file() else ""
