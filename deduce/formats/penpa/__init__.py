"""Penpa+ links. They are pictures, so the genre says what each thing drawn is taken for."""
