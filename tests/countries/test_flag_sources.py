"""Where a flag comes from as the setting changes, with nothing downloaded."""

import pytest

from game.countries.flags import MAX_MISSES, Flags


@pytest.fixture
def flags(tmp_path):
    flags = Flags(tmp_path / "flags", "http://127.0.0.1:9/{code}", "offline")
    flags.worker = "nobody takes from the queue"
    return flags


def test_a_flag_that_was_shown_offline_is_asked_for_once_after_going_online(flags):
    flags.prefetch(["FR", "XX"])
    assert flags.queue.empty()
    flags.mode = "online"
    flags.prefetch(["FR", "FR"])
    assert (flags.queue.get_nowait(), flags.queue.empty()) == ("FR", True)


def test_a_served_flag_has_the_screen_redrawn_and_gives_way_to_the_built_in_one_again(flags):
    flags.receive("FR", flags.built_in("DE").read_bytes())
    sources = []
    for flags.mode in ("online", "auto", "offline"):
        sources.append(flags.source("FR"))
    assert (sources, flags.arrivals) == (["service", "built-in", "built-in"], 1)


def test_a_cached_flag_serves_offline(flags):
    flags.receive("XX", flags.built_in("DE").read_bytes())
    assert Flags(flags.cache, flags.url, "offline").source("XX") == "service"


def test_a_flag_that_arrives_forgives_the_misses_before_it(flags):
    for _ in range(MAX_MISSES - 1):
        flags.receive("XX", b"")
    assert (flags.misses, flags.arrivals) == (MAX_MISSES - 1, 0)
    flags.receive("FR", flags.built_in("FR").read_bytes())
    assert flags.misses == 0
