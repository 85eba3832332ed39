"""A game as a document."""
