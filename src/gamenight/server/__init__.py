"""Runs a hall or a name server as a process."""
