"""Paper, pages, cards and printers."""
