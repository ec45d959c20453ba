"""Free play, the daily challenge and a friend's code, as sources of rounds."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.core.challenge import Challenge
from game.core.model import Score
from game.core.rng import Seeds
from game.core.round import Occasion, UnfinishedRound
from game.core.sources import AbandonedRound, FreePlay
from game.features.challenge.model import FriendChallenge
from game.features.daily.model import DailyRound
from game.features.party.model import PartyRound
from tests.support.simulation import RULES, any_record, seats

MATCH, DAY, NEXT_DAY = RULES["match"], date(2027, 1, 31), date(2027, 2, 1)


class Deals(list):
    def has_met(self, setup):
        return setup in self

    def meet(self, setup):
        self.append(setup)


def daily(rules=MATCH, day=DAY, is_today=True):
    return DailyRound(rules, day, Deals(), is_today=is_today)


def test_free_play_deals_the_chosen_mode_at_the_players_timing():
    source = FreePlay(MATCH, Seeds("a"), "versus", {"deck": "flags", "pairs": "6"})
    setup = source.deal(1.5)
    assert (setup.mode, setup.pace, len(setup.items)) == ("versus", 1.5, 6)
    assert (source.occasion(), source.seed_text) == (Occasion.FREE, "a")
    assert (source.items.offers("pairs", "18"), source.new_day(NEXT_DAY)) == (True, False)


def test_free_play_keeps_its_deal_until_that_has_been_shown():
    source = FreePlay(RULES["reflex"], Seeds("first"), "classic", {})
    assert [source.setup().seed, source.setup().seed] == [59992255] * 2  # as in the first release
    source.use_deal()
    assert source.setup().seed == 55672132


def test_the_daily_round_is_classic_and_follows_from_the_date():
    assert daily().setup() == MATCH.new_setup("classic", {}, 65277744)
    assert daily(day=NEXT_DAY).setup().seed != 65277744


def test_an_earlier_days_round_is_dealt_from_that_days_data():
    rules = replace(MATCH, data_changes=(NEXT_DAY,))
    assert [daily(rules, day).setup().data_version for day in (DAY, NEXT_DAY)] == [1, 2]


def test_starting_spends_the_daily_attempt():
    source = daily()
    assert source.occasion() is Occasion.DAILY
    source.round_started()
    assert (source.occasion(), source.deals) == (Occasion.DAILY_PRACTICE, [source.setup()])


def test_todays_round_moves_on_at_midnight_until_it_has_begun():
    waiting, begun, earlier = daily(), daily(), daily(is_today=False)
    begun.round_started()
    assert [source.new_day(NEXT_DAY) for source in (waiting, begun, earlier)] == [
        True,
        False,
        False,
    ]
    assert (waiting.day, waiting.day_text) == (NEXT_DAY, "2027-02-01")
    assert begun.day_text == earlier.day_text == "2027-01-31"


@pytest.mark.parametrize(("mode", "leads"), [("classic", [1, 0, -1]), ("versus", [-1, 0, 1])])
def test_a_friends_score_is_compared_by_the_modes_own_scoring(mode, leads):
    source = FriendChallenge(MATCH, Challenge(MATCH.new_setup(mode, {}), Score(8)), Deals(), DAY)
    record = any_record("match", mode)
    results = (record.result._replace(score=Score(value)) for value in (7, 8, 9))
    found = [source.lead(record._replace(result=result)) for result in results]
    assert [(lead > 0) - (lead < 0) for lead in found] == leads


def test_a_friends_round_is_dealt_at_the_players_own_timing():
    setup = MATCH.new_setup("classic", {}, 5)._replace(pace=3.0)
    assert FriendChallenge(MATCH, Challenge(setup, Score(8)), Deals(), DAY).deal(
        1.0
    ) == setup._replace(pace=1.0)


def test_an_abandoned_round_keeps_its_own_timing_and_items():
    setup = MATCH.new_setup("classic", {}, 5)._replace(pace=3.0, items=({"name": "kept"},))
    source = AbandonedRound(MATCH, UnfinishedRound("token", setup, "", Occasion.CHALLENGE))
    assert (source.setup(), source.deal(1.0), source.occasion()) == (setup, setup, "challenge")


def test_a_party_deals_for_its_seats_at_the_slowest_timing_and_hears_of_the_result():
    finished, seated = [], seats(1, 2, "easy")
    party = PartyRound(FreePlay(MATCH, Seeds("a"), "duel", {}), seated, finished.append)
    dealt = party.deal(1)
    assert (party.setup().seats, dealt.seats, dealt.pace) == (seated, seated, 2)
    assert (party.rules, party.seed_text, party.occasion()) == (MATCH, "a", Occasion.PARTY)
    party.use_deal()
    assert party.setup().seed != dealt.seed
    party.round_finished(record := any_record("match", "duel"))
    assert finished == [record]


@pytest.mark.parametrize(("age", "is_daily"), [(-1, False), (0, True), (30, True), (31, False)])
def test_a_code_counts_as_a_daily_round_for_thirty_days(age, is_daily):
    challenge = Challenge(daily().setup(), Score(8))
    source = FriendChallenge(MATCH, challenge, Deals(), DAY + timedelta(age))
    assert source.day == (DAY if is_daily else None)
