"""`python -m stoodno`."""

import sys

from stoodno.cli import main

if __name__ == "__main__":
    sys.exit(main())
