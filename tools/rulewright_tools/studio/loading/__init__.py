"""The packs that the studio has found and loaded, their versions, and the edits made to them."""
