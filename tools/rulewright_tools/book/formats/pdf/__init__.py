"""A book or a kit as a PDF. Typst needs megabytes for each page that it holds, so it sets one part at a time.

Typst gives its memory back only when its process ends, so `typesetting` runs as a script.
"""
