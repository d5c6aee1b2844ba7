"""Pyro5 on an event loop, the name server, and finding halls on the LAN."""
