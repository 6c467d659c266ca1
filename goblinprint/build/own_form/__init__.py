"""Documents with a `form`: a game's own PDF becomes the blank, and its fields become slots."""
