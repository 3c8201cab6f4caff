"""Readers and writers of pin files. Nothing here touches the database, and everything streams."""
