"""One Markdown parser and one tree, for chapters, rows, cards and exports."""
