"""On the Beat: keep a beat going after it has fallen silent."""
