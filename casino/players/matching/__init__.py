"""Whether two sets of particulars are one person. Nothing here needs a database."""
