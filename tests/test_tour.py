"""Every screen of the tour shows, says and sounds what it did when it was last read through."""

import pytest

from tests.support.transcript import KEPT, OPTIONS, transcript


@pytest.mark.tour
def test_the_tour_is_as_its_kept_transcript_has_it(play):
    assert list(transcript(play(*OPTIONS))) == KEPT.read_text("utf-8").splitlines()
