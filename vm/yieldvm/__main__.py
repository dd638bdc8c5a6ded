"""`python -m yieldvm FILE [ARG...] | -m MODULE [ARG...] | -c CODE [ARG...]`"""

import sys

from yieldvm.script.command import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
