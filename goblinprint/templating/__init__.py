"""A template and a game's values, as HTML."""
