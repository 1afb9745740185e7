"""Each language's lexicon: its install, its values, its size in the browser, and its boards.

    python -m benchmarks.languages [es fr ...] [--seed 1]

It works in an empty home. It also draws 100 words by their expected points on 4x4 boards, for a
speaker to read.
"""
