"""The library's values, and whole variants, in words."""
