"""Rule sets as managed data: immutable, versioned, and each with its par sheet."""
