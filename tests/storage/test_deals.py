"""Which deals a player has met."""

from datetime import date

from game.core.round import PlayContext
from game.storage.deals import DealStatus
from tests.support.simulation import daily_record

YESTERDAY, TODAY = date(2027, 1, 30), date(2027, 1, 31)
ROUND = daily_record("match", TODAY)


def test_an_attempt_is_spent_put_aside_and_finished(store, suspend):
    states = [store.deals.status(ROUND.setup)]
    for step in (
        lambda: store.deals.meet(ROUND.setup),
        lambda: suspend(TODAY),
        lambda: store.add(ROUND),
    ):
        step()
        states.append(store.deals.status(ROUND.setup))
    assert [state.name for state in states] == ["UNUSED", "GIVEN_UP", "SUSPENDED", "FINISHED"]
    others = daily_record("reflex", TODAY), daily_record("match", YESTERDAY)
    assert [store.deals.has_met(record.setup) for record in (ROUND, *others)] == [
        True,
        False,
        False,
    ]


def test_a_locked_file_grants_no_second_attempt(store, lock):
    store.deals.meet(ROUND.setup)
    assert store.deals.status(ROUND.setup) is DealStatus.GIVEN_UP
    store.add(ROUND)
    assert (store.deals.status(ROUND.setup), store.deals.first_round(ROUND.setup).result) == (
        DealStatus.FINISHED,
        ROUND.result,
    )


def test_practice_is_never_the_round_that_counted(store):
    store.add(ROUND._replace(play_context=PlayContext.DAILY_PRACTICE))
    assert store.deals.first_round(ROUND.setup) is None
    for play_context in (PlayContext.CHALLENGE, PlayContext.DAILY):  # as the first release allowed
        store.add(ROUND._replace(play_context=play_context))
    assert store.deals.first_round(ROUND.setup).id == 3
