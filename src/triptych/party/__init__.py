"""The rules of a party: who is in it, what they play, and what each of them is shown."""
