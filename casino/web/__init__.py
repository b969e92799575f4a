"""Pages for dealers, pit bosses and auditors. They write only through the public API."""
