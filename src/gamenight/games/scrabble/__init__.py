"""Scrabble, by house or classic rules, in any language that has a file."""
