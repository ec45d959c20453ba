"""Measures the real program from outside, under Xvfb. docs/performance.md has the method."""
