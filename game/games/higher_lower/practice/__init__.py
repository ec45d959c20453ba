"""Practice: no timer, and missed countries come back."""
