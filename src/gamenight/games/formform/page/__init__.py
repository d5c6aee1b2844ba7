"""FormForm in a browser."""
