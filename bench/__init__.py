"""Speed and memory, measured through real sockets on loopback. Run `make bench`."""
