"""The commands that play: `test`, `play` and `replay`."""
