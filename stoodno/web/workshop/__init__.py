"""Work on a variant's text. It may take long, so the server has other processes do it."""
