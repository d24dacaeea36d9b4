"""Hosting a party from the arcade."""
