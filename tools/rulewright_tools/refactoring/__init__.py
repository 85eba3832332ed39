"""Finds where a definition is used, and works out a rename as edits to text. Only `command` writes files."""
