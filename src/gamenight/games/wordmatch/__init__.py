"""Word Match: memory with flashcards."""
