"""Playing Higher or Lower on a table that the player brings."""
