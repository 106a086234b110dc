"""Shows a solve to a person. It draws marks and steps, and knows no genre."""
