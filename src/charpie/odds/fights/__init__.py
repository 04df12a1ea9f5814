"""Forecasting a fight: one at a time, every possible one, or thousands at once."""
