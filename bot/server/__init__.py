"""`issuebot serve`: `web` takes deliveries, `jobs` keeps them, and `work` has each one done."""
