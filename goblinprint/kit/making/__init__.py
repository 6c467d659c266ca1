"""One document of an order, from its entry in a pack to files that are ready to be written."""
