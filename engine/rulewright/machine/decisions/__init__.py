"""The order of play, and listing, checking and taking actions."""
