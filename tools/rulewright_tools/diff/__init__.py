"""Patch notes: what differs between two versions of a game, in a player's words."""
