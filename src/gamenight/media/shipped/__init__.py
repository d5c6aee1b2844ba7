"""The picture sets that ship with Pairs, a TOML file for each."""
