"""What the domains of the invented world share."""
