not-text = This is not text that Charpie can read. Save it as UTF-8, UTF-16 or Windows-1252, all in one of them.
