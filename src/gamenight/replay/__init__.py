"""A game's record: its file, its steps as each seat saw them, and playing on from one."""
