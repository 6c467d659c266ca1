"""What a kit holds, and how its files are made and written."""
