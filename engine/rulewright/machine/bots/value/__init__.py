"""What a position is worth: a sum of terms, kept up to date as the position changes."""
