"""The circle with a face, who keeps the player company on every screen."""
