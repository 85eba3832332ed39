"""The document as files: a site, one page, and PDFs."""
