"""`stoodno serve` as a process of its own, on loopback."""

import re
import subprocess
import sys


class Server:
    def __init__(self, db, *options):
        self.db, self.options, self.port = db, options, 0
        self.log = db.with_suffix(".log")

    def start(self):
        """On the port that it had before, if it is started again."""
        command = [sys.executable, "-m", "stoodno", "serve", "--lang", "en", "--db", str(self.db)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*command, "--port", str(self.port), *self.options],
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        said = (re.search(r"127\.0\.0\.1:(\d+)", line) for line in self.process.stdout)
        address = next(filter(None, said), None)
        assert address, self.log.read_text()
        self.port = int(address[1])
        self.url = f"http://127.0.0.1:{self.port}/"
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    __enter__ = start

    def __exit__(self, *error):
        self.kill()
