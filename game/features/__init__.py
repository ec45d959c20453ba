"""One folder for each extra. `game.catalog` lists them, and no game imports one."""
