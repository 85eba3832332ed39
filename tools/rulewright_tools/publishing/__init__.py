"""The commands that publish a game."""
