"""The definitions that are made of words."""
