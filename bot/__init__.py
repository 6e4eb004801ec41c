"""issuebot gives a new issue the first reply that a good maintainer would.

`pipeline` turns an issue into its reply. It reads `attachments`, lets `triage` plan and render, and
asks the `history` for earlier issues. A `conversation` is one look at a live issue on one of the
`forges`: it runs the pipeline, and writes what differs. The `server` takes such looks as deliveries
arrive, and keeps its memory in `storage`. The `workbench` runs the pipeline offline. What the bot
knows about any project is data, which `settings` loads.

The public interface is the `issuebot` command. No Python name in this package is public.
"""
