"""The pages that browsers load from a server: their routes, and their files in `static/`."""
