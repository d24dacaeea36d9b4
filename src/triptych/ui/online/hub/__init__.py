"""A server's lobby, and its pages."""
