"""Pages of HTML in, PDFs that fold out. Only this package knows WeasyPrint and PDF."""
