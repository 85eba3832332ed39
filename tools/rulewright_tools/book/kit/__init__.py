"""What is printed and cut out to play at a table."""
