"""The screens for settings and for remapping controls."""
