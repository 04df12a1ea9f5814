"""Reading a request: its body, its files, and the limits on each."""
