"""What each team knows of a match."""
