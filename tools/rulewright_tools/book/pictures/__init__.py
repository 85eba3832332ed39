"""A pack's picture files: checked, and then saved afresh with nothing in them but the picture."""
