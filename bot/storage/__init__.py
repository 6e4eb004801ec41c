"""The database: what the bot remembers of each issue, each repository's identity, and the index."""
