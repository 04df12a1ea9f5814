bad-campaign-name = A campaign's name is also its file's: 1 to { $limit } characters, none of < > : " / \ | ? *, and no dot or space at either end.
campaign-outside-folder = "{ $name }" is a link to a file outside the campaigns' folder.
no-example = The game "{ $game }" brings no example.
