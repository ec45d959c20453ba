"""Several players on one machine: switching, adding, renaming and removing them."""
