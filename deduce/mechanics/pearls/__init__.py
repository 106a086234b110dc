"""Pearls: the loop visits each, straight through a white one and turning on a black one."""
