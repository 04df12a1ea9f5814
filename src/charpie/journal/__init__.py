"""The campaign file: an append-only SQLite journal."""
