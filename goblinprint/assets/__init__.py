"""What pages are made from: a pack's files, fonts, pictures and marked-up text."""
