"""`casino bench`: a throw-away casino under load, beside what bare SQL can do."""
