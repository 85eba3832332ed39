"""The studio: a local web server for playing, editing, reading and balancing packs."""
