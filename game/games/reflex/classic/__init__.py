"""Classic: tap fast while the circle is green."""
