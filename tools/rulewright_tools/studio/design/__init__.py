"""The Edit and Balance views' side of the server."""
