"""An author's own `text` for a rule, and the record that keeps it from drifting."""
