"""English grammar, which knows nothing of games."""
