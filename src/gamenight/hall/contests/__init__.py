"""Contests: rounds of any games, with points that add up to one winner."""
