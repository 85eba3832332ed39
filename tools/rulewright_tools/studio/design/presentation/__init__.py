"""How a definition looks to players: its own wording and its pictures."""
