"""The commands for writing content: check, show, schema and new."""
