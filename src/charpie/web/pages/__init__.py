"""The routes that a browser calls, a file for each part of the screen."""
