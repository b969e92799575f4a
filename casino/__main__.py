"""`python -m casino` is the `casino` command."""

from casino.cli import main

if __name__ == "__main__":
    main()
