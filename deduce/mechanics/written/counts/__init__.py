"""Counts and bans."""
