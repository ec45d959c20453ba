"""The first screen, and the credits."""
