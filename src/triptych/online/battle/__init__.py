"""A battle across a network, with no network in it: the server's referee and a client's side."""
