"""The rulebook: written from a game's content, and published as a site, a single page and PDFs."""
