"""Decks of flashcards."""
