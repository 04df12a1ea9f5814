"""The one service: read a line, check who may, apply it, store it, and show the result."""
