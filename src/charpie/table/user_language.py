"""The language of whoever runs the program."""

import os
import sys

from babel import default_locale, negotiate_locale

from charpie.engine.text.catalog import LANGUAGES

_VARIABLES = ("LC_ALL", "LC_MESSAGES", "LANG")


def user_language() -> str:
    """French if the system's locale is, else English."""
    return negotiate_locale([_locale_name() or "en"], LANGUAGES) or "en"


def _locale_name() -> str | None:
    if not any(map(os.environ.get, ("LANGUAGE", *_VARIABLES))):
        return _desktop_locale()
    # As in gettext, `LANGUAGE` comes first, except under `LANG=C`.
    if default_locale(_VARIABLES) == "en_US_POSIX":
        return None
    return default_locale(("LANGUAGE", *_VARIABLES))


def _desktop_locale() -> str | None:
    """Babel reads only variables. Windows sets none, and neither does macOS for a double click."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    if sys.platform == "darwin":
        import subprocess

        command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    return None
