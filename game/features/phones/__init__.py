"""Phones as controllers. The party and the quiz build on this, so it has no entry of its own."""
