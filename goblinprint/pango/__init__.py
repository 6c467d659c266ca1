"""Finds or fetches Pango and the other C libraries that WeasyPrint sets text with."""
