"""The Python side of the bots: making them, and playing batches of games between them."""
