import sys

from pqneon.cli import main

if __name__ == "__main__":
    sys.exit(main())
