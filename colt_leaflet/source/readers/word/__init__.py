"""Writes a Word file as Markdown and pictures, by way of mammoth."""
