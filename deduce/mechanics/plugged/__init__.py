"""Plug-ins: rules that are given only as a test on a few variables."""
