"""Playing a long rest line by line, with the care that the plans choose."""
