"""Editing a rule as its English. No word has code here: a field's words are those that change when it does."""
