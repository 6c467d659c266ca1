"""Pages arranged on a home printer's sheets, with marks to cut and fold by."""
