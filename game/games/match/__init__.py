"""Match Color: find the pairs."""
