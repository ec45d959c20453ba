"""Challenge codes: a friend types a short code, and plays the very same round."""
