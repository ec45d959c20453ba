"""The party: two to four players take seats, and play one duel or the cup of all three."""
