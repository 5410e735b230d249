"""`stoodno serve`. It is the reference embedding, so it uses only the library's public names.

`rooms/` and `workshop/` do no I/O. `server/` gives them sockets, a clock, a database and
processes, and `pages/` is what the browser runs.
"""
