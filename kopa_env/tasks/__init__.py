"""Tasks: a Korean question plus an executable plan."""
