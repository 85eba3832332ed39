"""A saved game for Tabletop Simulator."""
