"""What authors guess from other games, and how the same is written here. Loaded only to explain an error."""
