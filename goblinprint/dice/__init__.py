"""Dice notation, seeded streams and exact distributions."""
