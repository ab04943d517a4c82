"""EDGE: a tool graph learnt by execution (`graph`), and tasks drawn from it."""
