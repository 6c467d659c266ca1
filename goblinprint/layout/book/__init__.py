"""What a book needs once its pages are known. Templates ask for each with a `data-` attribute."""
