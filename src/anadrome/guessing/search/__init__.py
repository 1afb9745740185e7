"""The search for good guesses. Greedy play, lookahead and exact search are one branch and bound.

search    `Search`, which takes a position, and speaks in words
solver    calls the kernels, and speaks in a table's rows and columns
chances   what a hint does where no play is sure to keep to the limit
widening  what a plan does where lookahead gets stuck on the limit
table     the table of replies
effort    what ends a search early
kernels/  the compiled code
"""
