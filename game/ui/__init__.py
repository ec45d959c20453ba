"""The arcade's own widgets and plain screens, such as the mascot, the stars and the dialog."""
