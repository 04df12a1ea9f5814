web-tab-help = Help
web-help-search = Search
web-help-example = backup, poison, initiative…
web-help-on-this-page = On this page
web-help-back = Back to the table
web-help-on-this = How this works
web-help-open = Read it in the manual
web-credits = Credits
