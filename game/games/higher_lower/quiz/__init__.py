"""Quiz: ten questions that are the same for everyone."""
