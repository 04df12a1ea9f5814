"""`python -m charpie`, and the `charpie` command."""

from charpie.cli.main import main

__all__ = ["main"]

if __name__ == "__main__":
    main()
