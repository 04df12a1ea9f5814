block-too-long = Too many lines at once: { $limit } at most. Nothing was applied.
block-repeated = Careful: these very lines have just been played. Nothing was applied; confirm to play them a second time.
block-refused = Line { $number }: { $reason } No line of the block was applied.
