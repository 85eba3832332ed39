"""The parts of `game`, and starting positions."""
