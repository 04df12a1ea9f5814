empty-line = The line is empty. "help" lists the commands.
line-too-long = That line is too long: { $limit } characters at most.
control-character = The line holds a control character ({ $code }). A command is one line of text.
stray-comma = There is a stray comma: "{ $text }".
unclosed-quote = A closing quote is missing: { $text }
unknown-verb =
    Unknown command: "{ $text }". { $guessed ->
        [yes] Did you mean: { $guesses }?
       *[no] "help" lists them, and "help" with a word looks it up in the manual.
    }
unknown-option =
    "{ $verb }" has no option "{ $text }". { $guessed ->
        [yes] Did you mean: { $guesses }?
       *[no] See "help { $verb }".
    }
would-be-ignored = "{ $word }" would do nothing with "{ $verb }": leave it out.
unknown-word =
    "{ $verb }" has no use for "{ $text }". { $guessed ->
        [yes] Did you mean: { $guesses }?
       *[no] A name with spaces goes in quotes. See "help { $verb }".
    }
missing-target = "{ $verb }": who is it about? See "help { $verb }".
missing-value = "{ $verb }": "{ $name }" is missing. See "help { $verb }".
missing-choice = "{ $verb }": "{ $name }" is missing. The choices: { $choices }.
given-twice = "{ $name }" is given twice.
one-character-only = "{ $name }" takes one name only.
not-an-integer = "{ $text }" will not do for { $name }: it takes a whole number.
out-of-range = "{ $text }" will not do for { $name }: from { $low } to { $high }.
wrong-count = "{ $name }" takes { $low } to { $high } numbers, separated by commas.
wrong-exact-count = "{ $name }" takes { $low } numbers, separated by commas.
text-length = "{ $name }" takes 1 to { $limit } characters.
not-a-link = "{ $text }" is not a link: it must start with http:// or https://.

## Names

unknown-name =
    Nobody is called "{ $text }". { $guessed ->
        [yes] Did you mean: { $guesses }?
       *[no] "show" shows everyone.
    }
ambiguous-name = "{ $text }" could be: { $names }. Say which.
named-twice = The line names { $who } twice.
nobody-yet = There is nobody yet. "add NAME" makes a character.
name-length = A name has 1 to { $limit } characters.
name-reserved = "{ $name }" cannot be a name: a line could not refer to it.
name-taken = The name "{ $name }" is already taken.
too-many-characters = Too many characters: { $limit } at most in a campaign.

## Who may

gm-only = That command is for the GM.
not-your-character = You can only act on your own characters.
ask-the-gm = That answer cannot be taken: ask the GM.
forbidden = { $reason } To overrule, add "anyway".
internal-error = A fault in Charpie ({ $error }): nothing has changed. Please report this line.
out-of-memory = There is not enough memory for that: nothing has changed. Ask for less, or add budget=0 to a question to get an estimate.
usage-groups = GROUP[,GROUP…]
