"""A book or a kit as a PDF. Typst needs megabytes for each page that it holds, so it sets one part at a time.

Typst and qpdf give their memory back only when their process ends, so `typesetting` and `binding` run as scripts.
"""
