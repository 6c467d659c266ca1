"""SVG files from any program, made to print as a browser shows them."""
