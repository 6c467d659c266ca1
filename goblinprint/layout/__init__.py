"""HTML as PDF pages, through WeasyPrint."""
