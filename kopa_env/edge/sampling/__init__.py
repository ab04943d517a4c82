"""Phase B begins here: plan shapes, sampled along the graph's edges."""
