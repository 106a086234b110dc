"""Side count: a number says how many sides of its cell the loop runs along."""
