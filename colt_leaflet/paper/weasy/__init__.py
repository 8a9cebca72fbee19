"""The one adapter to WeasyPrint, whose box tree is private."""
