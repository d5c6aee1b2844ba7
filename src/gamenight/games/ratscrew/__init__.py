"""Egyptian Rat Screw, where the quickest hand wins and not the quickest link."""
