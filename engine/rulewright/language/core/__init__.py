"""How words and definitions are declared, read, lowered and described."""
