"""The definitions that words name, and that hold no words themselves."""
