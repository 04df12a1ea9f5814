too-many-seats = Too many seats: a campaign has at most { $limit }. Revoke one.
bad-key = A key has from 1 to { $limit } printable characters.
