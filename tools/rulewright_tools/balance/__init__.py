"""The balance lab: games between bots, and figures with error bars."""
