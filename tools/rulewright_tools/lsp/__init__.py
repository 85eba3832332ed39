"""The language server. Only `server`, `session` and `documents` know the protocol."""
