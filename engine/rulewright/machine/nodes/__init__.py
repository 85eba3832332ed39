"""What the words of the language are lowered to."""
