"""Connected clients: signing them in, and passing on their requests."""
