"""File formats, from bytes and to bytes. Nothing here knows of a campaign."""
