"""From a template or a position to a state."""
