"""A Word file in, Markdown and pictures out, by way of mammoth."""
