def senses_in(table):
    """Each word's senses, as their text, part of speech and root."""
    return {
        word: tuple((sense.text, sense.part, sense.root or "") for sense in table.senses_of(word))
        for word in table.words()
    }
