"""The Play view's side of the server: setting games up, playing them, and describing them as JSON."""
