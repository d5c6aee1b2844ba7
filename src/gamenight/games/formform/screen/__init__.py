"""FormForm in the terminal."""
