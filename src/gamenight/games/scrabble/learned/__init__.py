"""What kept tiles are worth in each shipped language, as `tools/leaves` learned it."""
