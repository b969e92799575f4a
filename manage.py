#!/usr/bin/env python
"""The same program as the installed `casino` command."""

from casino.cli import main

if __name__ == "__main__":
    main()
