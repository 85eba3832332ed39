"""The bounds on what is read, each far above real use. The manual lists them."""

MEGABYTE = 1024 * 1024

FILE_BYTES = 64 * MEGABYTE
ZIP_BYTES = 256 * MEGABYTE
"""All the files of a zipped pack, unpacked."""
ZIP_FREE_BYTES = 8 * MEGABYTE
ZIP_RATIO = 100
"""Past `ZIP_FREE_BYTES`, how many times its own size a zip file may unpack to."""
ZIP_LISTING_BYTES = 4 * MEGABYTE
NESTING = 64
EXPANDED_VALUES = 1_000_000
"""Values that one file's aliases may stand for."""
EXTENDS_CHAIN = 50
INHERITED_VALUES = 5_000_000
"""Values that all definitions together may take from their bases."""
ID_LENGTH = 100
ERRORS = 1_000
"""Past this many, checking stops: each suggestion costs a search of every name."""
