"""The built-in games. The hall knows them only through their entry points."""
