"""Word Match and Pairs in a browser."""
