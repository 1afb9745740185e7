"""Whole strategies: planning one, ranking openers, and verifying a file."""
