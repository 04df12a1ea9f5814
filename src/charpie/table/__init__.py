"""What every front end talks to. Start at `service.py`."""
