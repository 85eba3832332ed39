"""A designer's own spreadsheet, which has no ids and no paths: how it is read, and imported again."""
