"""A round from its deal to its stored result, on a real save and with no screen."""

from contextlib import closing
from datetime import UTC, date, datetime

import pytest

from game.core.challenge import Challenge
from game.core.daily import daily_setup
from game.core.model import Score
from game.core.rng import Seeds
from game.core.round import Move, PlayContext
from game.core.runner import RoundEvent, RoundRunner, RoundState, beats, end_abandoned_streaks
from game.core.sources import FreePlay
from game.core.stars import StarRating
from game.features.challenge.model import FriendChallenge
from game.features.daily.model import DailyRound
from game.games.higher_lower.model import Event as Quiz
from game.games.match.model import Event as Cards
from game.games.reflex.model import Event as Reflex
from game.storage.deals import DealStatus
from game.storage.queries import played_days
from game.storage.store import Store
from tests.support.simulation import FIRST_GAMES, RULES, any_record

DAY = date(2027, 1, 31)


def now():
    return datetime(2027, 1, 31, 10, 0, 5, 123456, UTC)


def opened(home):
    return closing(Store(home, FIRST_GAMES, pytest.fail))


@pytest.fixture
def store(home):
    with opened(home) as store:
        yield store


def free(store, game, mode="classic", pace=1.0, **options):
    return RoundRunner(FreePlay(RULES[game], Seeds("abc"), mode, options), pace, store, now)


def daily(store, game, day=DAY):
    return RoundRunner(DailyRound(RULES[game], day, store.deals, is_today=True), 1.0, store, now)


def started(runner):
    runner.start()
    return runner


def answer(runner, times):
    """Right so many times, waiting out each reveal."""
    for _ in range(times):
        known, asked, _ = runner.model.question
        runner.play("higher" if asked.figure > known.figure else "lower")
        runner.update(1000)
    return runner


def streak_of(runner, points):
    answer(started(runner), points).end_early()
    return runner


def in_pairs(runner):
    cards = runner.model.cards
    return [str(card) for card in sorted(range(len(cards)), key=lambda card: cards[card].face)]


def miss(runner):
    for card in in_pairs(runner)[1:3]:
        runner.play(card)
    runner.update(1000)
    return runner


def clear(runner):
    for card in in_pairs(runner):
        runner.play(card)
    return runner


def on_green(runner):
    runner.update(runner.model.deadline())
    runner.play("shown")
    return runner


def test_no_time_passes_until_the_round_starts(store):
    runner = free(store, "reflex", pace=2.0)
    assert (runner.update(500), runner.state, runner.model.now) == ([], RoundState.READY, 0)
    assert (runner.record, runner.best, runner.is_new_best, runner.count) == (None, None, False, 0)
    started(runner).update(500)
    assert (runner.state, runner.model.time_left) == (RoundState.PLAYING, 19_500)


def test_the_first_move_that_the_rules_take_starts_the_round(store):
    runner = free(store, "match")
    assert (runner.play("no card"), runner.state) == ([], RoundState.READY)
    assert (runner.play("0"), runner.state) == ([Cards.TURNED], RoundState.PLAYING)


def test_each_second_on_the_timer_is_reported_but_the_last(store):
    runner = started(free(store, "higher-lower"))
    assert [runner.update(ms) for ms in (999, 1, 1)] == [[], [RoundEvent.SECOND_PASSED], []]
    assert runner.update(20_000) == [Quiz.ENDED, RoundEvent.FINISHED]


def test_a_pause_stops_the_time_and_the_moves(store):
    runner = started(free(store, "higher-lower"))
    runner.pause()
    assert (runner.update(5000), runner.play("higher"), runner.model.now) == ([], [], 0)
    assert runner.state is RoundState.PAUSED
    runner.resume()
    assert (runner.state, runner.round.moves) == (RoundState.PLAYING, [])


def test_a_round_that_is_paused_before_it_begins_is_ready_again(store):
    runner = free(store, "reflex")
    runner.pause()
    runner.resume()
    assert (runner.state, runner.round.moves) == (RoundState.READY, [])


def test_a_timed_round_resumes_after_a_count_from_three(store):
    runner = started(free(store, "reflex"))
    runner.pause()
    runner.resume()
    assert (runner.state, runner.count, runner.play("hit")) == (RoundState.COUNTING_IN, 3, [])
    assert [(runner.update(ms), runner.count) for ms in (799, 1, 800, 799, 1)] == [
        ([], 3),
        ([RoundEvent.COUNTED], 2),
        ([RoundEvent.COUNTED], 1),
        ([], 1),
        ([RoundEvent.COUNTED_IN], 0),
    ]
    assert (runner.state, runner.model.now) == (RoundState.PLAYING, 0)


def test_resuming_a_round_that_is_not_paused_changes_nothing(store):
    runner = started(free(store, "reflex"))
    runner.resume()
    assert runner.state is RoundState.PLAYING


def test_an_interruption_takes_back_a_reaction_trial(store):
    runner = on_green(started(free(store, "reflex", "reaction")))
    assert runner.interrupt() == [Reflex.INTERRUPTED]
    runner.update(300)
    assert (runner.play("hit"), runner.model.reactions, runner.model.false_starts) == ([], [], 0)


def test_a_pause_is_logged_as_an_interruption(store):
    runner = started(free(store, "reflex"))
    runner.update(40)
    runner.pause()
    assert runner.round.moves == [Move(40, "interrupt")]


def test_a_finished_round_is_stored_once_with_all_that_is_known_of_it(store):
    runner = free(store, "match", pairs="6")
    *cards, last = in_pairs(runner)
    for card in cards:
        runner.play(card)
    assert runner.play(last) == [Cards.MATCHED, Cards.ENDED, RoundEvent.FINISHED]
    runner.pause()
    assert (runner.state, runner.update(100), runner.leave()) == (RoundState.OVER, [], [])
    (stored,) = store.history()
    assert store.record(stored.id) == runner.record._replace(id=1)
    assert (stored.played_at, stored.seed_text) == ("2027-01-31T10:00:05+00:00", "abc")
    assert (stored.play_context, stored.day) == (PlayContext.FREE, "")
    assert (stored.leaderboard_key, stored.result.score) == ("match/classic//colours,6/1", Score(6))


def test_only_a_higher_score_is_a_new_best_and_nought_is_none(store):
    runners = [streak_of(free(store, "higher-lower"), points) for points in (0, 1, 3, 3, 2)]
    assert [runner.is_new_best for runner in runners] == [False, True, True, False, False]
    assert runners[0].record.rank is None
    assert free(store, "higher-lower").best.result.score == Score(3)
    assert free(store, "higher-lower", pool="hard").best is None


def test_in_match_color_fewer_moves_are_a_new_best(store):
    runners = [clear(miss(free(store, "match"))), clear(free(store, "match"))]
    runners.append(clear(miss(free(store, "match"))))
    assert [runner.is_new_best for runner in runners] == [True, True, False]
    assert runners[-1].best.result.score == Score(10)


def test_a_best_that_was_set_during_the_round_has_to_be_beaten_too(store):
    slow = free(store, "higher-lower")
    streak_of(free(store, "higher-lower"), 2)
    assert (streak_of(slow, 1).is_new_best, slow.best.result.score) == (False, Score(2))


def test_any_ranked_round_beats_one_without_a_rank():
    record = any_record("reflex")
    assert beats(record, record._replace(rank=None))


def challenge(store, setup):
    source = FriendChallenge(RULES[setup.game], Challenge(setup, Score(1)), store.deals, DAY)
    return RoundRunner(source, 1.0, store, now)


def test_a_friends_challenge_counts_once_and_its_source_hears_of_the_result(store):
    setup, heard = RULES["higher-lower"].new_setup("classic", {}, 5), []
    first = challenge(store, setup)
    first.source.round_finished = heard.append
    assert (streak_of(first, 5).record.play_context, first.is_new_best) == (
        PlayContext.CHALLENGE,
        True,
    )
    assert (heard, first.award.rating, first.award.is_new) == ([first.record], StarRating.ONE, True)
    again = streak_of(challenge(store, setup), 20)
    assert (again.record.play_context, again.is_new_best) == (PlayContext.CHALLENGE_PRACTICE, False)
    assert (again.award.rating, store.star_collection().held()) == (None, [StarRating.ONE])


def test_a_code_for_the_daily_board_is_the_attempt_at_it(store):
    setup = daily_setup(RULES["match"], DAY)
    left = miss(challenge(store, setup))
    left.leave()
    resumed = daily(store, "match")
    assert (resumed.play_context, resumed.round.moves) == (PlayContext.CHALLENGE, left.round.moves)
    for card in in_pairs(resumed):
        resumed.play(card)
    assert daily(store, "match").play_context is PlayContext.DAILY_PRACTICE
    assert store.deals.first_round(setup).result.score == Score(11)
    assert played_days(store) == {DAY: True}


def test_a_players_own_free_round_is_practice_as_a_code_but_counts_again_under_its_seed(store):
    setup = streak_of(free(store, "higher-lower"), 1).record.setup
    assert challenge(store, setup._replace(pace=2.0)).play_context is PlayContext.CHALLENGE_PRACTICE
    assert (
        challenge(store, setup._replace(options={"pool": "hard"})).play_context
        is PlayContext.CHALLENGE
    )
    assert streak_of(free(store, "higher-lower"), 2).is_new_best


def test_each_player_has_their_own_attempt_and_takes_up_only_their_own(store):
    miss(daily(store, "match")).leave()
    store.player = store.players.add("Ada", "drop").id
    other = daily(store, "match")
    assert (other.state, other.play_context) == (RoundState.READY, PlayContext.DAILY)


def test_an_abandoned_streak_goes_to_whoever_played_it(home):
    with opened(home) as store:
        store.player = ada = store.players.add("Ada", "drop").id
        answer(started(free(store, "higher-lower")), 2)
    with opened(home) as store:
        end_abandoned_streaks(store, FIRST_GAMES)
        assert [record.player for record in store.history()] == [ada] != [store.player]


def test_the_computer_takes_its_turn_as_time_passes(store):
    runner = miss(free(store, "match", "versus", opponent="perfect"))
    assert (runner.update(899), runner.update(1)) == ([], [Cards.TURNED])
    assert [move.time for move in runner.round.moves] == [0, 0, 1900]


def test_only_a_streak_that_has_begun_can_be_ended_early(store):
    assert free(store, "higher-lower").end_early() == []
    assert started(free(store, "reflex")).end_early() == []
    assert list(store.history()) == []


def test_leaving_a_paused_streak_keeps_its_score_once(store):
    runner = answer(started(free(store, "higher-lower")), 2)
    runner.pause()
    assert (runner.leave(), runner.leave()) == ([Quiz.ENDED, RoundEvent.FINISHED], [])
    assert [(r.result.outcome, r.result.score.value) for r in store.history()] == [("ended", 2)]


def test_only_the_first_daily_attempt_counts(store):
    looked_at = daily(store, "higher-lower")
    assert store.deals.status(daily_setup(RULES["higher-lower"], DAY)) is DealStatus.UNUSED
    first, second = streak_of(daily(store, "higher-lower"), 1), streak_of(looked_at, 2)
    assert (first.record.play_context, first.record.day) == (PlayContext.DAILY, "2027-01-31")
    assert (second.record.play_context, second.is_new_best) == (PlayContext.DAILY_PRACTICE, False)
    assert store.deals.first_round(first.record.setup).result.score == Score(1)


def test_a_daily_board_that_was_left_is_taken_up_where_it_was(store):
    left = miss(daily(store, "match"))
    left.leave()
    again = daily(store, "match")
    assert (again.state, again.play_context) == (RoundState.PLAYING, PlayContext.DAILY)
    assert (again.round.moves, again.model.now) == (left.round.moves, 1000)
    again.play("0")
    again.leave()
    last = daily(store, "match")
    assert (len(last.round.moves), last.model.up) == (3, [0])


def test_a_daily_round_that_was_left_is_not_taken_up_for_another_game_day_or_player(store):
    miss(daily(store, "match")).leave()
    store.deals.meet(daily_setup(RULES["reflex"], DAY))
    store.deals.meet(daily_setup(RULES["match"], date(2027, 2, 1)))
    others = daily(store, "reflex"), daily(store, "match", date(2027, 2, 1)), free(store, "match")
    assert {runner.state for runner in others} == {RoundState.READY}
    assert store.deals.status(daily_setup(RULES["match"], DAY)) is DealStatus.SUSPENDED
    store.player = store.players.add("Ada", "drop").id
    store.deals.meet(daily_setup(RULES["match"], DAY))
    assert daily(store, "match").state is RoundState.READY


def test_a_timed_daily_round_is_taken_up_paused(store):
    on_green(started(daily(store, "reflex"))).leave()
    assert daily(store, "reflex").state is RoundState.PAUSED


def test_a_daily_attempt_that_is_given_up_is_gone(store):
    runner = miss(daily(store, "match"))
    runner.give_up()
    runner.leave()
    assert (runner.is_journalled, list(store.history())) == (False, [])
    assert store.deals.status(daily_setup(RULES["match"], DAY)) is DealStatus.GIVEN_UP
    assert daily(store, "match").play_context is PlayContext.DAILY_PRACTICE


def test_a_free_board_writes_nothing_while_it_is_played(store):
    miss(free(store, "match")).give_up()
    assert store.database.pending == []


def test_a_free_board_and_a_finished_streak_leave_nothing_in_the_journal(home):
    with opened(home) as store:
        miss(free(store, "match")).leave()
        streak_of(free(store, "higher-lower"), 1)
    with opened(home) as store:
        assert store.journal.left_behind() == []


def test_abandoned_streaks_are_stored_as_ended_and_daily_rounds_wait(home):
    with opened(home) as store:
        miss(daily(store, "match"))
        streak = answer(started(free(store, "higher-lower", pace=1.5)), 2)
        answer(started(daily(store, "higher-lower")), 1)
    with opened(home) as store:
        assert store.journal.left_behind()[1].moves == tuple(streak.round.moves)
        end_abandoned_streaks(store, FIRST_GAMES)
        assert [
            (
                r.result.outcome,
                r.result.score.value,
                r.play_context,
                r.day,
                r.seed_text,
                r.setup.pace,
            )
            for r in store.history()
        ] == [("ended", 2, "free", "", "abc", 1.5)]
        assert store.record(1).played_at == "2027-01-31T10:00:05+00:00"
        waiting = [round.setup.game for round in store.journal.left_behind()]
        assert waiting == ["match", "higher-lower"]


def test_one_long_update_reports_all_that_the_computer_did(store):
    short, long = (miss(free(store, "match", "versus", opponent="forgetful")) for _ in range(2))
    events = [event for _ in range(100) for event in short.update(100)]
    assert (events[0], events[-1]) == (Cards.TURNED, Cards.TURNED_BACK)
    assert long.update(10_000) == events


def test_a_lost_versus_keeps_its_pairs_and_can_be_a_best(store):
    runner = started(free(store, "match", "versus", pairs="6", opponent="friend"))
    cards = in_pairs(runner)
    for card in [*cards[:4], *cards[5:7], *cards[4:]]:  # two pairs, a miss, and the friend's four
        runner.play(card)
        runner.update(5000)
    assert (runner.record.result.outcome, runner.record.result.score.value) == ("lost", 2)
    assert store.best(runner.record.leaderboard_key) is not None
