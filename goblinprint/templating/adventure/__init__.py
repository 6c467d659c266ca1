"""Fits an adventure to its pages. Lengths are in mm, and type sizes in points."""
