"""The rules as a whole in English, and the language's own reference and schema."""
