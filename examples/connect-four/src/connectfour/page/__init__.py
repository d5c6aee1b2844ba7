"""Connect Four in a browser."""
