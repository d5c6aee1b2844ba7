"""Rat Screw in a browser."""
