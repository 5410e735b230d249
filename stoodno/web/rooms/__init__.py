"""A table and its people, with no I/O: requests and the time go in, news and writes come out."""
