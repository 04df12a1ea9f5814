"""The public Python API: what `charpie` exports. The rest of `charpie.table` is private."""
