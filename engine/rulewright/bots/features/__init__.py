"""The features of a position, whose weights are what is learnt."""
