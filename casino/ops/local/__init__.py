"""A whole casino on one machine: private servers and the processes of `casino serve`."""
