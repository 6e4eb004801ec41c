"""Plain text and linear-time patterns, which both the settings and the triage need."""
