"""The five games. Each is found by its entry point, and none imports another."""
