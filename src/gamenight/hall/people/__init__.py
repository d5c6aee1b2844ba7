"""The players: their accounts, ways in, presence, own data and mail."""
