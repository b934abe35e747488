"""What the check-* tools share, beside the C programs that they build."""
