"""The typed, immutable pack."""
