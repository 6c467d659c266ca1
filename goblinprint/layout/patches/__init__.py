"""Replacements for functions of WeasyPrint's, each of which mends one fault."""
