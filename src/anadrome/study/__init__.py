"""Words joined with their Boggle values."""
