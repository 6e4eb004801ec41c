"""`issuebot run`: one look or one poll, with no server and, unless one is given, no database."""
