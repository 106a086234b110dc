"""Rules about order along a line or round a ring: blocks, towers, the first one seen, and what lies between."""
