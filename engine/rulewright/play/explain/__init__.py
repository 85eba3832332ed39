"""What happened, what may happen, and why an action is refused."""
