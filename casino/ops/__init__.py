"""Running a casino: local servers, start-up checks, grants, backups, the demo and the benchmark."""
