"""`compare`: one question under several scores, rulings, house-rules files or values."""
