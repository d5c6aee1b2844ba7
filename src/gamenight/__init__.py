"""Gamenight: a game hall for a LAN. Scripts start at `gamenight.client`."""

__version__ = "0.1.0"
