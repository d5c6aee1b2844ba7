"""GCG, the text format in which tournament games are recorded."""
