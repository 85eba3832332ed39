"""Changing a pack's YAML in place, for every tool that edits."""
