"""The widgets that all scenes share: for each, a function that makes it, and its art."""
