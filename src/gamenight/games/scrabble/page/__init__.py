"""Scrabble in a browser."""
