"""What the studio needs besides its actions: drafts, where they start from, and rules to add."""
