"""The screens that belong to no one game, and GameScene, the base of those that do."""
