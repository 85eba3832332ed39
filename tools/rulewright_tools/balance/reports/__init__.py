"""Prints reports, in a terminal or as a page."""
