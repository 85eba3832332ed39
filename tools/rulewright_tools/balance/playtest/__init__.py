"""Looks for what is broken in a game, and confirms it on fresh games."""
