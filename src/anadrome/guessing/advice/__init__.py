"""Judging guesses at one position: hints, reviews, and replies that conflict."""
