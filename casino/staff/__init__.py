"""The people who work here, their rights, terminals and sign-ins."""
