"""A course: lessons in order, each with exercises that need its technique and nothing later."""
