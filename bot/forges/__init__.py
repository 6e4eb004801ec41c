"""The forges. `deliveries` reads their webhooks offline; the adapters call their APIs.

Import the module that you need: offline commands must not pay for an HTTP client.
"""
