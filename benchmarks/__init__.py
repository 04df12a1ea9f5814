"""Timings, kept out of the tests. Each module has a `main()` that prints its figures."""
