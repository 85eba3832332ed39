"""The bots, which know no game, and the loop in which they play one."""
