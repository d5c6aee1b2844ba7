"""Pairs: memory with pictures."""
