"""Classes of pupils: their cards, lessons, assignments and reports."""
