"""Reading a regulator's list out of a file. Nothing here needs a database."""
