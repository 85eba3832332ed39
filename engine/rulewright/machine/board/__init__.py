"""Cells, and the sets of them that rules speak of."""
