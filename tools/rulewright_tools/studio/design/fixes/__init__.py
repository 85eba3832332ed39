"""The obvious fixes for errors that an edit leaves elsewhere in a game."""
