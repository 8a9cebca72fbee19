"""A manuscript in; pages, and PDFs that are proved to fold, out."""
