"""Word Race in a browser."""
