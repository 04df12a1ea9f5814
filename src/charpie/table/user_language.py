"""The language of whoever runs the program."""

import os
import sys


def user_language() -> str:
    """French if the system's locale is, else English."""
    return "fr" if _locale_name().lower().startswith("fr") else "en"


def _locale_name() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), "")
    if name.partition(".")[0] in ("C", "POSIX"):
        return name
    return os.environ.get("LANGUAGE") or name or _desktop_locale()


def _desktop_locale() -> str:
    """Windows sets no variable, and neither does macOS for a double click."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        import subprocess

        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return ""
