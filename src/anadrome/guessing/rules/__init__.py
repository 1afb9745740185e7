"""What a game is: its lists, its replies, how they are typed, and a position in it."""
