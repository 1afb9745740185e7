"""Jotto."""
