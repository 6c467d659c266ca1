"""Characters: their recipe, how they are rolled, and whether they are legal."""
