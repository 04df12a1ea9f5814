"""The GM's screen, the players' phones and the HTTP API. It knows no game."""
