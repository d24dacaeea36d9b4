"""The client: a link that outlives its connections, and the process that holds it for a window."""
