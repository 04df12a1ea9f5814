"""Making a described game without writing its file: from answers, or from another's numbers."""
