"""Tables, seats, rounds, wagers and settlements."""
