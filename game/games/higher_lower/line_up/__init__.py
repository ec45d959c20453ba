"""Line-up: put each country in its place among the others."""
