"""Games against a person: secrets, rounds, and the computer as a guesser."""
