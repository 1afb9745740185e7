"""Python's side of the branch and bound that `kernels/` runs."""
