"""Playing by forum: the posts that come in, with their dice, and those that go out."""
