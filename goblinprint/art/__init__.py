"""Portraits, maps and dials, as geometry."""
