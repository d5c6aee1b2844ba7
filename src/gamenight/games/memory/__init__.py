"""The memory game that Word Match and Pairs are two faces of."""
