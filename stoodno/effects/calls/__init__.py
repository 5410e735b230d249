"""What players call out, and catching those who forget."""
