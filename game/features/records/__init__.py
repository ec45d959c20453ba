"""Records: bests, charts, recent rounds, medals, export and erasing."""
