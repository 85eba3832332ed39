"""The state, its layout, dice, and the kinds of node."""
