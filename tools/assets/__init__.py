"""Scripts that build what is in assets/ and data/."""
