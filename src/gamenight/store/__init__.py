"""What a hall keeps on disk: one SQLite database in its data folder."""
