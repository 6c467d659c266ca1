"""Converts any PDF's colours to CMYK inks."""
