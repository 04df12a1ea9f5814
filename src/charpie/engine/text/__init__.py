"""Words in two languages: messages, spellings, durations and dates."""
