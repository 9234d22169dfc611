"""Runs put into words and tables."""
