"""The machine that the game runs on: window, input devices, sound, speech, clock and folders."""
