"""Reflex Click: hit green, never red."""
