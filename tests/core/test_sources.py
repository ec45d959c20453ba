"""Free play and an abandoned round, as sources of rounds."""

from datetime import date

import pytest

from game.core.rng import Seeds
from game.core.round import PlayContext
from game.core.sources import FreePlay
from tests.support.simulation import RULES

MATCH, NEXT_DAY = RULES["match"], date(2027, 2, 1)


def test_free_play_deals_the_chosen_mode_at_the_players_timing():
    source = FreePlay(MATCH, Seeds("a"), "versus", {"deck": "flags", "pairs": "6"})
    setup = source.deal(1.5)
    assert (setup.mode, setup.pace, len(setup.items)) == ("versus", 1.5, 6)
    assert (source.play_context(), source.seed_text) == (PlayContext.FREE, "a")
    assert (source.items.offers("pairs", "18"), source.new_day(NEXT_DAY)) == (True, False)


def test_free_play_keeps_its_deal_until_that_has_been_shown():
    source = FreePlay(RULES["reflex"], Seeds("first"), "classic", {})
    assert [source.setup().seed, source.setup().seed] == [59992255] * 2  # as in the first release
    source.use_deal()
    assert source.setup().seed == 55672132


@pytest.mark.parametrize(
    "change",
    [
        lambda free: free.options.update(pool="asia"),
        lambda free: free.options.update(measure="area"),
        lambda free: setattr(free, "mode", free.rules.mode("quiz")),
    ],
    ids=["pool", "measure", "mode"],
)
def test_a_deal_that_was_made_ahead_is_dropped_when_the_choice_changes(change):
    free = FreePlay(RULES["higher-lower"], Seeds("test"), "classic", {})
    ahead = free.deal(1)
    assert free.deal(2).pace == 2
    change(free)
    assert free.deal(2).items != ahead.items


def test_playing_one_game_does_not_use_up_anothers_deal():
    seeds = Seeds("test")
    reflex, match = (FreePlay(RULES[game], seeds, "classic", {}) for game in ("reflex", "match"))
    before = match.deal(1)
    reflex.use_deal()
    assert match.deal(1) == before
