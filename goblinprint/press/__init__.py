"""Imposition, marks, colour and preflight for any PDF: bytes in, bytes out."""
