"""The ways of reasoning that rules share. Nothing here knows a genre."""
