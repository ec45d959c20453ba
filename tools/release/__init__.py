"""Scripts that build the downloads and the pictures in the manual."""
