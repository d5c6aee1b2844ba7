"""Word Race: everyone is asked the same words, and the first to master them all wins."""
