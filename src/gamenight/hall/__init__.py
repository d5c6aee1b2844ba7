"""The hall: players, tables and leaderboards behind one remote object. It has no locks:
all of it runs on one event loop.
"""
