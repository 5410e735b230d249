"""The I/O around the rooms: sockets, timers, the database and worker processes."""
