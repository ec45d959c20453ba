"""Moving about the records, the collection and everyone's bests, and what each keeps or forgets."""

from game.ui.avatars import AvatarArt
from tests.support.simulation import any_record


def with_rounds(play, count):
    p, record = play(), any_record("match")
    for _ in range(count):
        p.services.store.add(record)
    return p.click("records-button", "records-match")


def rounds(p):
    return [int(id[6:]) for id in p.widgets if id.startswith("round-") and id[6:].isdigit()]


def streak(p, points, *options):
    p.click("menu-higher-lower").choose(*options).click("start-button")
    return p.play_higher_lower(points).wait(600).click("menu-button")


def test_older_and_newer_rounds_each_open_on_their_first_page(play):
    def turn(id):
        while id not in p:
            p.click("recent-next")
        return rounds(p.click(id))[0], p.value("recent-page")

    p = with_rounds(play, 70)
    assert (rounds(p)[:2], "newer-button" in p) == ([70, 69], False)
    turns = [turn(f"{way}-button") for way in ("older", "older", "newer")]
    assert turns == [(40, 1), (10, 1), (40, 1)]


def test_a_replay_comes_back_to_its_page_and_another_game_starts_at_the_first(play):
    p = with_rounds(play, 20).click("recent-next")
    assert p.click(f"round-{rounds(p)[0]}", "back-button").value("recent-page") == 2
    assert p.click("records-reflex", "records-match").value("recent-page") == 1


def test_each_difficulty_has_its_own_best_and_its_own_leaderboard(play):
    p = play()
    p.services.store.players.add("Ada", "sun")
    streak(streak(p, 1, "difficulty-easy"), 2, "difficulty-hard")
    p.click("records-button", "records-higher-lower")
    assert (p.value("best-classic"), p.click("board").value("best-classic")) == (2, 1)
    assert p.click("more-button", "everyone-button")["leaderboard"]["text"] == "Classic · Easy"
    shown = [p.click("leaderboard").value("place-1-result") for _ in range(2)]
    assert shown == [2, 1]


def test_everyone_is_offered_only_in_company_and_undo_only_after_erasing(play):
    p = with_rounds(play, 1).click("more-button")
    assert ("everyone-button" in p, "undo-button" in p) == (False, False)
    assert rounds(p.click("erase-button", "confirm-button", "undo-button")) == [1]
    assert (p["records-match"]["state"], "undo-button" in p) == ("selected", False)


def test_each_place_has_its_own_players_name_and_symbol(play):
    p, record = play(), any_record("match")
    for player in (p.services.player, p.services.store.players.add("Ada", "sun")):
        p.services.store.add(record._replace(player=player.id))
    p.click("records-button", "records-match", "more-button", "everyone-button")
    drawn = {widget.id: widget.art for widget in p.app.scenes.widgets}
    assert {p.value(f"place-{n}-name"): drawn[f"place-{n}-symbol"] for n in (1, 2)} == {
        "Star": AvatarArt("fox", "star"),
        "Ada": AvatarArt("turtle", "sun"),
    }


def test_each_leaderboard_opens_on_its_first_places(play):
    p, records = play(), [any_record("reflex", mode) for mode in ("classic", "survival")]
    for n in range(15):
        player = p.services.store.players.add(f"Pupil {n}", "sun")
        for record in records:
            p.services.store.add(record._replace(player=player.id))
    p.click("records-button", "more-button", "everyone-button", "places-next")
    assert p.click("leaderboard").value("places-page") == 1
