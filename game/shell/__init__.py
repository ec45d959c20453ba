"""The outside world: devices, sound, speech, saves, files and the network."""
