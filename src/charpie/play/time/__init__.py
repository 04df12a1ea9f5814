"""What time does to characters: the scheduler, their timers, and the GM's effects."""
