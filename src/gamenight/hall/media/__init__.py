"""Uploads that come in parts, and pictures and sounds: who has sent them, and what uses them."""
