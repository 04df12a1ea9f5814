bad-campaign-name = A campaign's name is also its file's: 1 to { $limit } characters, with no / or \, no dot at the start and no space at either end.
campaign-outside-folder = "{ $name }" is a link to a file outside the campaigns' folder.
no-example = The game "{ $game }" brings no example.
