"""The campaign file: an append-only SQLite journal that knows no game."""
