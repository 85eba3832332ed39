"""The order of play, and the endings."""
