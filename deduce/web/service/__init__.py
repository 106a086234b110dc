"""The HTTP API, for programs in any language."""
