"""What Wordle and Jotto share."""
