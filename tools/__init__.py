"""Scripts for Charpie's maintainers. They are not installed."""
