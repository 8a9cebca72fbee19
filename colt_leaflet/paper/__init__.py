"""Lays a manuscript out as pages, and makes PDFs that are proved to fold."""
