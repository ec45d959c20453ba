"""Records: bests, charts, recent rounds, stars, export and erasing."""
