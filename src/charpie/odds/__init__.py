"""Exact chances, and estimates past their budget, through the functions that play the game."""
