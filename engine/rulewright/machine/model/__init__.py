"""Pieces, stats and statuses in a state, and the changes that can be made to them."""
