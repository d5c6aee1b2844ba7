"""Scrabble in the terminal."""
