"""What the `cpu` recipe swaps: the device, the generator and the model."""
