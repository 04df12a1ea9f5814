"""Forms made from the actions' declarations, and the lines that they stand for."""
