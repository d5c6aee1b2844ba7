"""The hall's HTTP server, on the hall's own loop."""
