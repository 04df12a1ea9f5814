"""Correcting an earlier line, and playing the later ones again."""
