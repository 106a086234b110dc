"""What written rules ask of a loop."""
