"""Written and rolled adventures."""
