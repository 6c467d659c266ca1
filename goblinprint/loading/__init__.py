"""YAML and CSV, with positions, into the model."""
