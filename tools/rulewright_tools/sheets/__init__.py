"""A game's numbers as a spreadsheet, and back."""
