"""Judging an answer that another program gave."""
