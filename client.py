"""Plays in a hall: the same as `gamenight play`."""

import sys

try:
    from gamenight.cli import main
except ModuleNotFoundError:
    sys.exit("Gamenight is not installed here. Run `make install`, then `. .venv/bin/activate`.")

main(["play", *sys.argv[1:]], prog_name="gamenight")
