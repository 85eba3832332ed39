"""Boards: what their cells are called, how they touch, which way a team faces, and where each is drawn."""
