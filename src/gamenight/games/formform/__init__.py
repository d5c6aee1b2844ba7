"""FormForm: fill a shape exactly with the pieces that are given."""
