"""What surrounds the turns: the deal, the count, the end, and who sits at the table."""
