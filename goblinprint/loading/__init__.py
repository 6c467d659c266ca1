"""Reads packs and parties from YAML and spreadsheets into the model, keeping each value's place."""
