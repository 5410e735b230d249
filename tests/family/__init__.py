"""The seven games of the family, line by line."""
