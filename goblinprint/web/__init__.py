"""A local page that shows a pack's real PDF pages, and rebuilds them on save."""
