"""An adventure's maps for templates: drawn caves, the author's own pictures, and battle maps."""
