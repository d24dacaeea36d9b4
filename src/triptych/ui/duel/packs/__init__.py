"""Question packs: listing them, and importing someone's quiz file."""
