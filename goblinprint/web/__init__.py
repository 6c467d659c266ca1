"""The browser app: choose a game, edit its party, read its real pages and download its kit."""
