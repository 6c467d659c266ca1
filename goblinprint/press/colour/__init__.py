"""Any PDF's colours as inks."""
