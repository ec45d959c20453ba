"""What all games share on the screen: the round's scene, its start, its result and its replay."""
