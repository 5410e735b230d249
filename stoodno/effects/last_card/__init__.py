"""What a last card may be, and what it does."""
