"""The parts of a book that teach: Learn to play, and play told as a story."""
