"""Things that a supervisor should look at. The exceptions report lists them."""
