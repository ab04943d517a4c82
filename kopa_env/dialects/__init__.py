"""Wire dialects: how each platform wants a request and wraps a reply."""
