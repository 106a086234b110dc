"""Builds the web app as files for a static host. It is part of the checkout, and not of the installed package."""
