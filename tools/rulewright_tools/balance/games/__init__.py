"""The kinds of games that the lab plays."""
