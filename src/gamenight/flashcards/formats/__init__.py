"""The kinds of file that decks come in. Each gives a table of text."""
